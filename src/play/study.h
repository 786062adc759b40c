// What a player can learn from a game: its moves, their values, and its mistakes.
#pragma once

#include <span>
#include <vector>

#include "coach/diagram.h"
#include "core/score.h"
#include "play/history.h"
#include "play/screen.h"

namespace cornerstone::play {

// Each destination with the value of the best move to it, in three columns. Only the man's moves, if one is
// given.
coach::Labels value_labels(GameKind kind, std::span<const Line> values, std::optional<Square> man);
Note values_note(std::span<const Line> values, std::optional<Square> man, coach::Language language);

std::vector<Note> moves_page(const Game& game, coach::Language language);

// A quick review of the moves that people made after the start. Until there is one, it takes those of the
// start itself.
struct Lesson {
  std::vector<Note> summary;  // fits below the board
  std::vector<Note> page;
  Findings findings;
};

Lesson lesson_from(const SavedGame& saved, coach::Language language);

constexpr std::size_t kGamesReviewed = 30;

// As `History::games`, but the latest `kGamesReviewed` all have their findings.
std::vector<PastGame> reviewed_games(History& history, GameKind kind);

}  // namespace cornerstone::play

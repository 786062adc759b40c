// What the engine thinks of each move of a game.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "coach/language.h"
#include "engine/engine.h"

namespace cornerstone::review {

enum class Severity { sound, doubtful, mistake, blunder };

// Scores are for the side that moved.
struct MoveReview {
  std::size_t index;  // among the game's moves
  Side side;
  Line played;
  Line best;
  std::optional<int> loss;  // in hundredths; empty if a proved win or loss puts it beyond measure
  Severity severity;
  std::string sentence;  // on the move that was played
  std::string hint;      // on the best move, unless the one played is sound
};

struct Review {
  std::vector<MoveReview> moves;
  std::optional<Line> next;  // the best move at the end of an unfinished game
  std::string closing_sentence;
};

// Calls `on_move` as each move is done.
Review review_game(Engine& engine, const Game& game, const Limits& limits, coach::Language language,
                   const std::function<void(const MoveReview&)>& on_move);

struct SideSummary {
  int mistakes = 0;  // blunders included
  int blunders = 0;
  int mean_loss = 0;  // in hundredths, over the losses that have a measure
};

SideSummary summary_of(const Review& review, Side side);

}  // namespace cornerstone::review

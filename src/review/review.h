// What the engine thinks of each move of a game.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "book/shelf.h"
#include "coach/explanation.h"
#include "coach/game_coach.h"
#include "records/record.h"
#include "search/searcher.h"

namespace cornerstone::review {

// When no limit is given.
constexpr std::uint64_t kDefaultNodes = 1'000'000;
constexpr int kDefaultExactEmpties = 24;

struct Options {
  Limits limits;          // of each search; with none, `kDefaultNodes`
  int exact_empties = 0;  // a game that can be solved is solved from so many empty squares
  bool explains_sound_moves = false;
  bool values_every_move = false;
  book::Shelf books;
  const Control* control = nullptr;  // once it is stopped, the review throws a stopped Error

  bool solves(GameKind kind, const Position& position) const;
  // The limits, or a depth that reaches the end if the position is to be solved.
  Limits limits_in(GameKind kind, const Position& position) const;
};

// With no number of empty squares, only a review with no limits solves the ending.
inline int exact_empties_for(std::optional<int> given, const Limits& limits) {
  return given.value_or(limits.any() ? 0 : kDefaultExactEmpties);
}

struct MoveReview {
  coach::Explanation explanation;
  coach::Phase phase;
  bool was_a_choice;         // there was another legal move
  std::vector<Line> values;  // of every legal move, best first, if they were asked for
};

using coach::Defeat;

struct Review {
  std::vector<MoveReview> moves;
  std::optional<MoveReview> next;  // the best move at the end of an unfinished game
  std::optional<Defeat> defeat;
};

// It works from the end backward, so the score of a move is that of the best move after it. The searcher
// first forgets what it knows. `on_progress` is told how many moves are done.
Review review_game(Searcher& searcher, const Game& game, const Options& options,
                   const std::function<void(std::size_t)>& on_progress = {});
// The same, with the record's result and komi.
Review review_game(Searcher& searcher, const records::Record& record, const Options& options,
                   const std::function<void(std::size_t)>& on_progress = {});

// What is added to White's final margin, in hundredths. Zero unless the record's result rests on it.
int komi_of(const records::Record& record);

}  // namespace cornerstone::review

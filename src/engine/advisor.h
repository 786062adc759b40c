// The searches that a hint needs besides the one for the best move.
#pragma once

#include <optional>
#include <vector>

#include "coach/explanation.h"
#include "search/searcher.h"

namespace cornerstone {

// Hints may run beside a search, so they have a table of their own, which comes out of the same megabytes.
HashTable search_table(int megabytes);
HashTable hint_table(int megabytes);

class Advisor {
 public:
  // All but the limits must outlive it. `limits` bound each search, and their time counts from `control`.
  Advisor(Searcher& searcher, const Game& game, const Limits& limits, const Control& control)
      : searcher_(searcher), game_(game), limits_(limits), control_(control) {}

  // Searches the move as deep as the best one was, so that the two scores can be compared. `best` may be the
  // book's.
  Line line_of(Move move, const Report& best);
  // Its line, if `go` with these limits would play the move at the start of a game. That may differ from the
  // hint's, since play favours progress and has a larger table, whose `Hash` is given.
  std::optional<Line> line_if_played(Move move, int megabytes = HashTable::kDefaultMegabytes) const;
  // `nodes` is what the best move took.
  coach::Explanation explain(Line given, Line best, std::uint64_t nodes,
                             const coach::Circumstances& circumstances = {});
  // A line for every legal move, best first. The book's lines stand for their moves.
  std::vector<Line> values(const Report& book);

 private:
  Report search(const Position& position, Request request);
  std::vector<Line> rivals_of(Move move, const std::vector<Move>& tempting, std::uint64_t nodes);
  void lengthen(Line& line, std::uint64_t nodes);

  Searcher& searcher_;
  const Game& game_;
  Limits limits_;
  const Control& control_;
};

// The legal moves other than this one and its images.
std::vector<Move> moves_unlike(const Game& game, Move move);

}  // namespace cornerstone

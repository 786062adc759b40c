// A match's running result.
//
// Games are counted in the order of their numbers, whatever the order in which they end. So a sequential test
// stops at the same pair with any concurrency, after a resumption and in merged shards, and short games
// cannot bias it.
#pragma once

#include <map>

#include "match/game_summary.h"
#include "match/setup.h"

namespace cornerstone::match {

struct Totals {
  std::array<std::int64_t, 2> wins{};  // by engine, as are the others
  std::array<std::int64_t, 2> forfeits{};
  std::array<Effort, 2> efforts{};
  std::int64_t draws = 0;
  PairCounts pairs{};
  std::map<std::string, std::int64_t> terminations;

  std::int64_t games() const { return wins[0] + wins[1] + draws; }
};

class Tally {
 public:
  // The setup must outlive the tally.
  explicit Tally(const Setup& setup) : setup_(setup) {}

  // Ignores a game that it has already.
  void add(const GameSummary& game);
  bool has(std::int64_t number) const { return number < next_needed() || waiting_.contains(number); }
  std::int64_t next_needed() const { return game_after(totals_.games(), setup_.shard); }

  // Every game is counted, or the sequential test has its verdict. A shard cannot know that, and plays on.
  bool is_complete() const { return verdict_ != Sprt::Verdict::undecided || next_needed() > setup_.games; }
  Sprt::Verdict verdict() const { return verdict_; }
  const Totals& totals() const { return totals_; }

 private:
  void count(const GameSummary& game);

  const Setup& setup_;
  Totals totals_;
  std::map<std::int64_t, GameSummary> waiting_;  // for an earlier game to end
  int half_points_in_pair_ = 0;
  Sprt::Verdict verdict_ = Sprt::Verdict::undecided;
};

}  // namespace cornerstone::match

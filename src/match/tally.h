// The running result of a match or a tournament.
//
// Games are counted in the order of their numbers, whatever the order in which they end. So a sequential test
// stops at the same pair with any concurrency, after a resumption and in merged shards, and short games
// cannot bias it.
#pragma once

#include <functional>
#include <map>

#include "match/game_summary.h"
#include "match/setup.h"

namespace cornerstone::match {

struct Results {
  std::int64_t wins = 0;
  std::int64_t losses = 0;
  std::int64_t draws = 0;

  std::int64_t games() const { return wins + losses + draws; }
  double points() const { return static_cast<double>(2 * wins + draws) / 2; }
  // From 0 to 1, and 0 before any game.
  double score() const { return games() == 0 ? 0 : points() / static_cast<double>(games()); }
};

// Against all its opponents.
struct EngineTotals : Results {
  std::int64_t forfeits = 0;
  std::int64_t moves = 0;
  std::chrono::microseconds cpu_time{};
  std::array<std::int64_t, kViolationNames.size()> games_with_violation{};
  // Under a clock or a movetime, in the games that nobody forfeited.
  double seconds_used = 0;
  double seconds_given = 0;

  double cpu_seconds() const { return std::chrono::duration<double>(cpu_time).count(); }
};

// From the first engine's side.
struct PairingTotals : Results {
  PairCounts pairs{};

  PairingTotals reversed() const {
    return {{losses, wins, draws}, {pairs[4], pairs[3], pairs[2], pairs[1], pairs[0]}};
  }
};

class Tally {
 public:
  // Is told of each pair in order: the first engine's wins in it, less its losses.
  using OnPair = std::function<void(int lead)>;

  // The setup must outlive the tally.
  explicit Tally(const Setup& setup, OnPair on_pair = {});

  // Ignores a game that it has already, or that is not on the schedule.
  void add(const GameSummary& game);
  bool has(std::int64_t number) const { return number < next_needed_ || waiting_.contains(number); }
  std::int64_t next_needed() const { return next_needed_; }

  // Every game is counted, or the sequential test has its verdict. A shard cannot know that, and plays on.
  bool is_complete() const { return verdict_ != Sprt::Verdict::undecided || !schedule_.holds(next_needed_); }
  Sprt::Verdict verdict() const { return verdict_; }

  const Setup& setup() const { return setup_; }
  const Schedule& schedule() const { return schedule_; }
  std::int64_t games() const { return games_; }
  const std::vector<EngineTotals>& engines() const { return engines_; }
  // In the schedule's order.
  const std::vector<PairingTotals>& pairings() const { return pairings_; }
  const std::map<std::string, std::int64_t>& terminations() const { return terminations_; }

 private:
  void count(const GameSummary& game);
  void count_for_engine(const GameSummary& game, int seat, int engine);

  const Setup& setup_;
  Schedule schedule_;
  OnPair on_pair_;
  std::int64_t next_needed_;
  std::map<std::int64_t, GameSummary> waiting_;  // for an earlier game to end
  int lead_in_odd_game_ = 0;

  std::int64_t games_ = 0;
  std::vector<EngineTotals> engines_;
  std::vector<PairingTotals> pairings_;
  std::map<std::string, std::int64_t> terminations_;
  Sprt::Verdict verdict_ = Sprt::Verdict::undecided;
};

}  // namespace cornerstone::match

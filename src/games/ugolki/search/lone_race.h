// The fewest moves that take an army to its target on an otherwise empty board: IDA* down to the race table.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "games/ugolki/search/race_table.h"
#include "search/budget.h"

namespace cornerstone::ugolki {

class LoneRace {
 public:
  using Plan = std::vector<Move>;

  // The table must be whole.
  LoneRace(const RaceTable& table, NodeCounter& counter);

  // The most moves that `fastest` looks for.
  int longest() const { return table_.depth() + kMovesBeyondTable; }

  // These are empty if there is no such plan, or if the counter has stopped.
  std::optional<Plan> fastest(const Position& position, Side side);
  // `moves` may be one more than `longest`.
  std::optional<Plan> within(const Position& position, Side side, int moves);

 private:
  static constexpr int kMovesBeyondTable = 4;

  // An army that cannot finish in so many moves. A newer entry replaces an older.
  struct Failure {
    Bitboard army = 0;
    int moves = 0;
  };

  // What bounds an army's moves. A move changes it cheaply.
  struct Census {
    std::array<std::uint8_t, 16> in_ring{};  // the men more than so many steps from the target
    int on_even_files = 0;                   // beyond the number that the target has there
    int on_even_ranks = 0;

    void add(const Census& man, int times);
    int least_moves() const;
  };

  Census census_of(Bitboard army) const;
  bool finishes(Bitboard army, int moves, Plan& plan);

  const RaceTable& table_;
  NodeCounter& counter_;
  std::array<Census, kSquares> man_on_{};
  Census no_army_;
  std::vector<Failure> failures_;
};

}  // namespace cornerstone::ugolki

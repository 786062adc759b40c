#include "games/ugolki/search/lone_race.h"

#include <algorithm>
#include <cstdlib>

#include "base/random.h"
#include "core/mechanics.h"
#include "games/ugolki/jumps.h"

namespace cornerstone::ugolki {

LoneRace::LoneRace(const RaceTable& table, NodeCounter& counter) : table_(table), counter_(counter) {
  for (Square square = 0; square < kSquares; ++square) {
    Census& man = man_on_[square];
    man.on_even_files = 1 - file_of(square) % 2;
    man.on_even_ranks = 1 - rank_of(square) % 2;
    int steps = 0;
    for (Bitboard near = table.target(); !has(near, square); near |= beside(near)) man.in_ring[steps++] = 1;
    if (steps == 0) no_army_.add(man, -1);
  }
}

std::optional<LoneRace::Plan> LoneRace::fastest(const Position& position, Side side) {
  for (int moves = table_.moves_to_finish(position, side); moves <= longest(); ++moves) {
    if (std::optional<Plan> plan = within(position, side, moves)) return plan;
  }
  return std::nullopt;
}

std::optional<LoneRace::Plan> LoneRace::within(const Position& position, Side side, int moves) {
  constexpr std::size_t kFailuresKept = 1 << 14;
  if (moves > table_.depth()) failures_.resize(kFailuresKept);
  const Bitboard army = set_seen_by(side, position.men(side));
  Plan plan;
  if (census_of(army).least_moves() > moves || !finishes(army, moves, plan)) return std::nullopt;
  std::ranges::reverse(plan);
  for (Move& move : plan) move = Move::between(seen_by(side, move.from), seen_by(side, move.to));
  return plan;
}

LoneRace::Census LoneRace::census_of(Bitboard army) const {
  Census census = no_army_;
  for (const Square square : SquaresOf(army)) census.add(man_on_[square], 1);
  return census;
}

inline void LoneRace::Census::add(const Census& man, int times) {
  for (std::size_t i = 0; i < in_ring.size(); ++i)
    in_ring[i] = static_cast<std::uint8_t>(in_ring[i] + times * man.in_ring[i]);
  on_even_files += times * man.on_even_files;
  on_even_ranks += times * man.on_even_ranks;
}

// Never too many, for two reasons. A man crosses into a ring by a step, or over a man who stays behind in the
// ring; so the last man outside one ring leaves someone outside the next. And only a step changes the parity
// of a man's file or rank, one at a time.
inline int LoneRace::Census::least_moves() const {
  constexpr decltype(in_ring) kSteps = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
  std::uint8_t by_rings = 0;
  for (std::size_t i = 0; i < in_ring.size(); ++i) {
    const auto moves = static_cast<std::uint8_t>(in_ring[i] + kSteps[i]);
    by_rings = std::max<std::uint8_t>(by_rings, in_ring[i] == 0 ? 0 : moves);
  }
  return std::max<int>(by_rings, std::abs(on_even_files) + std::abs(on_even_ranks));
}

// Adds the moves to `plan`, last first.
bool LoneRace::finishes(Bitboard army, int moves, Plan& plan) {
  if (army == table_.target()) return true;
  if (moves <= table_.depth() && table_.moves_to_finish(army) > moves) return false;
  Failure* const known = moves > table_.depth() ? &failures_[scramble(army) % failures_.size()] : nullptr;
  if (known != nullptr && known->army == army && known->moves >= moves) return false;
  counter_.count();
  if (counter_.must_stop()) return false;

  const Census census = census_of(army);
  MoveList hopeful;
  for (const Square from : SquaresOf(army)) {
    Census others = census;
    others.add(man_on_[from], -1);
    for (const Square to : SquaresOf(reach_of(from, army))) {
      Census next = others;
      next.add(man_on_[to], 1);
      if (next.least_moves() >= moves) continue;
      table_.prefetch(army ^ bit(from) ^ bit(to));
      hopeful.add(Move::between(from, to));
    }
  }
  for (const Move move : hopeful) {
    if (!finishes(army ^ bit(move.from) ^ bit(move.to), moves - 1, plan)) continue;
    plan.push_back(move);
    return true;
  }
  if (known != nullptr) *known = {army, moves};
  return false;
}

}  // namespace cornerstone::ugolki

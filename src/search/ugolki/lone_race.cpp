#include "search/ugolki/lone_race.h"

#include <algorithm>
#include <cstdlib>

#include "base/random.h"
#include "games/mechanics.h"
#include "games/ugolki/jumps.h"

namespace cornerstone::ugolki {

LoneRace::LoneRace(const RaceTable& table, Meter& meter) : table_(table), meter_(meter) {
  Bitboard near = table.target();
  for (Bitboard& ring : rings_) {
    ring = ~near;
    near |= beside(near);
  }
}

std::optional<LoneRace::Plan> LoneRace::fastest(const Position& position, Side side) {
  for (int moves = table_.moves_to_finish(position, side); moves <= kLongestRace; ++moves) {
    if (std::optional<Plan> plan = within(position, side, moves)) return plan;
  }
  return std::nullopt;
}

std::optional<LoneRace::Plan> LoneRace::within(const Position& position, Side side, int moves) {
  constexpr std::size_t kFailuresKept = 1 << 14;
  if (moves > RaceTable::kDepth) failures_.resize(kFailuresKept);
  const Bitboard army = set_seen_by(side, position.men(side));
  Plan plan;
  if (least_moves(army) > moves || !finishes(army, moves, plan)) return std::nullopt;
  std::ranges::reverse(plan);
  for (Move& move : plan) move = Move::between(seen_by(side, move.from), seen_by(side, move.to));
  return plan;
}

// Never too many, for two reasons. A man crosses into a ring by a step, or over a man who stays behind in the
// ring; so the last man outside one ring leaves someone outside the next. And only a step changes the parity
// of a man's file or rank, one at a time.
int LoneRace::least_moves(Bitboard army) const {
  int by_rings = 0;
  for (int steps = 0; (army & rings_[steps]) != 0; ++steps) {
    by_rings = std::max(by_rings, count(army & rings_[steps]) + steps);
  }
  const auto surplus = [&](Bitboard squares) {
    return std::abs(count(army & squares) - count(table_.target() & squares));
  };
  return std::max(by_rings,
                  surplus(same_parity(0) | same_parity(1)) + surplus(same_parity(0) | same_parity(8)));
}

// Adds the moves to `plan`, last first.
bool LoneRace::finishes(Bitboard army, int moves, Plan& plan) {
  if (army == table_.target()) return true;
  if (moves <= RaceTable::kDepth && table_.moves_to_finish(army) > moves) return false;
  Failure* const known = moves > RaceTable::kDepth ? &failures_[scramble(army) % failures_.size()] : nullptr;
  if (known != nullptr && known->army == army && known->moves >= moves) return false;
  meter_.count();
  if (meter_.must_stop()) return false;

  MoveList hopeful;
  for (const Square from : SquaresOf(army)) {
    for (const Square to : SquaresOf(reach_of(from, army))) {
      const Bitboard next = army ^ bit(from) ^ bit(to);
      if (least_moves(next) >= moves) continue;
      table_.prefetch(next);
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

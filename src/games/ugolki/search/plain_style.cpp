// Which Ugolki moves levels 1 to 3 consider. Each makes progress if it can, so that every game ends.
#include "games/ugolki/search/plain_style.h"

#include <algorithm>

#include "games/ugolki/eval/plain.h"
#include "games/ugolki/exits.h"
#include "games/ugolki/rules.h"
#include "search/model.h"

namespace cornerstone::ugolki {
namespace {

using Moves = std::vector<Move>;

// Narrows the moves to those wanted, unless none is.
template <class Predicate>
bool prefer(Moves& moves, Predicate is_wanted) {
  if (std::ranges::none_of(moves, is_wanted)) return false;
  std::erase_if(moves, [&](Move move) { return !is_wanted(move); });
  return true;
}

// The moves that a side needs to clear its home, if the enemy stands still.
int moves_to_clear_home(const Position& position, Side side) {
  const Bitboard home = implied_layout(position).home(side);
  int total = 0;
  for (const Square man : SquaresOf(position.men(side) & home)) {
    const bool can_leave = (reach_of(man, position.occupied()) & ~home) != 0;
    total += can_leave ? 1 : std::max(2, moves_to_leave(man, home, position.men(opposite(side))));
  }
  return total;
}

// Whether the mover could not waste more than so many moves, and still leave home by the deadline.
bool is_short_of_time(const Rules& rules, const Position& position, int spare_moves) {
  const int needed = moves_to_clear_home(position, position.turn);
  return needed > 0 &&
         settings_of(rules).deadline - moves_made(position, position.turn) <= needed + spare_moves;
}

// As the deadline nears, leaving home comes before all else. It is wise even when no rule asks for it.
bool hurry_from_home(const Rules& rules, const Position& position, Moves& moves) {
  const auto needed_after = [&](Move move) {
    return moves_to_clear_home(rules.after(position, move), position.turn);
  };
  int least = moves_to_clear_home(position, position.turn) - 1;
  for (const Move move : moves) least = std::min(least, needed_after(move));
  return prefer(moves, [&](Move move) { return needed_after(move) == least; });
}

// Narrows the moves to those that make progress, if any does, and keeps men who have left home out of it.
bool advance(const Position& position, Moves& moves) {
  const Bitboard home = implied_layout(position).home(position.turn);
  prefer(moves, [&](Move move) { return move.is_pass() || has(home, move.from) || !has(home, move.to); });
  return prefer(moves,
                [&](Move move) { return plain_evaluation_for(position).gain(position.turn, move) > 0; });
}

// A novice goes forward, but mostly with whichever man comes to hand, and rather with one who is ahead.
Moves novices_moves(const Rules& rules, const Position& position, Moves moves, Random& random) {
  constexpr int kWhimPercent = 85, kStepPercent = 40, kSpareMoves = 22;
  constexpr std::size_t kSquaresInTwoJumps = 3;
  prefer(moves, [&](Move move) { return rules.path(position, move).size() <= kSquaresInTwoJumps; });
  const bool is_late = is_short_of_time(rules, position, kSpareMoves);
  if (is_late && hurry_from_home(rules, position, moves)) return moves;
  const bool takes_care = advance(position, moves) && is_late;
  if (takes_care || !random.chance(kWhimPercent)) return moves;
  if (random.chance(kStepPercent)) prefer(moves, is_step);
  const auto steps_left = [&](Move move) { return steps_to_far_corner(position.turn, move.from); };
  const Move first = random.pick(moves), second = random.pick(moves);
  return {steps_left(second) < steps_left(first) ? second : first};
}

Moves shortlist(const Rules& rules, const Position& position, const Moves& allowed, Level level,
                Random& random) {
  constexpr int kSpareMoves = 14;
  if (level == Level::easy) return novices_moves(rules, position, allowed, random);
  Moves moves = allowed;
  if (leave_home_in_time(rules, position, kSpareMoves, moves)) return moves;
  // A blocked side tries something at random, lest both repeat the same two moves for ever.
  if (random.chance(advance(position, moves) ? 0 : 50)) return {random.pick(moves)};
  return moves;
}

int evaluate(const Position& position, Level /*level*/) {
  return plain_evaluation_for(position).lead(position);
}

}  // namespace

bool leave_home_in_time(const Rules& rules, const Position& position, int spare_moves, Moves& moves) {
  return is_short_of_time(rules, position, spare_moves) && hurry_from_home(rules, position, moves);
}

PlainStyle plain_style() { return {shortlist, evaluate, score_of_result, 8}; }

}  // namespace cornerstone::ugolki

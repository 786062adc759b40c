// Which Ugolki moves levels 1 to 3 consider. Each makes progress if it can, so that every game ends.
#include "games/ugolki/search/plain_style.h"

#include <algorithm>

#include "games/ugolki/eval/plain.h"
#include "games/ugolki/jumps.h"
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

// The moves that a side needs to clear its home, if the enemy stands still. A man may count on his own men to
// make way, but not to serve as bridges. One who is walled in counts for more than any way out.
int moves_to_clear_home(const Position& position, Side side) {
  constexpr int kWalledIn = 8;
  const Bitboard home = home_of(side, army_size(position));
  const Bitboard enemy = position.men(opposite(side));
  const Jumps<Bitboard> jumps(enemy);
  int total = 0;
  for (const Square man : SquaresOf(position.men(side) & home)) {
    int moves = (reach_of(man, position.occupied()) & ~home) != 0 ? 1 : 0;
    if (moves == 0) {
      for (Bitboard reach = bit(man); (reach & ~home) == 0 && moves < kWalledIn; ++moves) {
        reach |= (beside(reach) & ~enemy) | jumps.chains_from(reach);
      }
      moves = std::max(moves, 2);
    }
    total += moves;
  }
  return total;
}

// As move 40 nears, leaving home comes before all else. It is wise even when no rule asks for it.
bool hurry_from_home(const Rules& rules, const Position& position, Moves& moves) {
  constexpr int kSpareMoves = 14;
  const int needed = moves_to_clear_home(position, position.turn);
  if (needed == 0 || kMovesToLeaveHome - moves_made(position, position.turn) > needed + kSpareMoves)
    return false;
  const auto needed_after = [&](Move move) {
    return moves_to_clear_home(rules.after(position, move), position.turn);
  };
  int least = needed - 1;
  for (const Move move : moves) least = std::min(least, needed_after(move));
  return prefer(moves, [&](Move move) { return needed_after(move) == least; });
}

Moves shortlist(const Rules& rules, const Position& position, const Moves& allowed, Level level,
                Random& random) {
  constexpr int kNoviceWhimPercent = 45;
  constexpr std::size_t kSquaresInTwoJumps = 3;
  Moves moves = allowed;
  if (hurry_from_home(rules, position, moves)) return moves;
  if (level == Level::easy) {
    prefer(moves, [&](Move move) { return rules.path(position, move).size() <= kSquaresInTwoJumps; });
  }
  const Bitboard home = home_of(position.turn, army_size(position));
  prefer(moves, [&](Move move) { return move.is_pass() || has(home, move.from) || !has(home, move.to); });
  const bool can_advance =
      prefer(moves, [&](Move move) { return plain_evaluation_for(position).gain(position.turn, move) > 0; });
  // A blocked side tries something at random, lest both repeat the same two moves for ever.
  if (random.chance(!can_advance ? 50 : level == Level::easy ? kNoviceWhimPercent : 0)) {
    return {random.pick(moves)};
  }
  return moves;
}

int evaluate(const Position& position, Level /*level*/) {
  return plain_evaluation_for(position).lead(position);
}

}  // namespace

PlainStyle plain_style() { return {shortlist, evaluate, score_of_result, 8}; }

}  // namespace cornerstone::ugolki

#include "games/ugolki/coach/reasons.h"

#include <algorithm>

#include "coach/phrases.h"
#include "coach/reasons.h"
#include "games/ugolki/board.h"
#include "games/ugolki/jumps.h"

namespace cornerstone::ugolki {
namespace {

constexpr int kUrgentDeadline = 15;  // moves left under rule 40, this one included
constexpr int kLongChain = 4;        // squares gained
constexpr int kStragglerLag = 4;     // steps

// Their reach: the most squares that any of `men` can gain in one move.
int reach(Side side, Bitboard men, Bitboard occupied) {
  int most = 0;
  for (const Square from : SquaresOf(men)) {
    for (const Square to : SquaresOf(reach_of(from, occupied))) {
      most = std::max(most, squares_gained(side, Move::between(from, to)));
    }
  }
  return most;
}

// Another man's reach grows to a long chain, and would be less without this man on his new square.
bool builds_ladder(const Position& before, Move move, Bitboard occupied_after) {
  for (const Square man : SquaresOf(before.mover ^ bit(move.from))) {
    const auto reach_on = [&](Bitboard occupied) { return reach(before.turn, bit(man), occupied); };
    const int gain = reach_on(occupied_after);
    if (gain >= kLongChain && gain > reach_on(before.occupied()) &&
        gain > reach_on(occupied_after ^ bit(move.to))) {
      return true;
    }
  }
  return false;
}

// The opponent's longest reach was a long chain, and falls by 2 or more.
bool spoils_chain(const Position& before, Bitboard occupied_after) {
  const Side enemy = opposite(before.turn);
  const int threat = reach(enemy, before.waiting, before.occupied());
  return threat >= kLongChain && reach(enemy, before.waiting, occupied_after) <= threat - 2;
}

// The last man, outside the target and well behind the army's mean.
bool is_straggler(const Position& position, Square man) {
  const int men = army_size(position);
  const int steps = steps_to_far_corner(position.turn, man);
  int total_lag = 0;
  for (const Square other : SquaresOf(position.mover)) {
    const int lag = steps - steps_to_far_corner(position.turn, other);
    if (lag < 0) return false;
    total_lag += lag;
  }
  return total_lag >= kStragglerLag * men && !has(target_of(position.turn, men), man);
}

// Another man at home could not leave it in one move, and now can.
bool opens_exit(const Position& before, Move move, Bitboard occupied_after, Bitboard home) {
  for (const Square man : SquaresOf((before.mover ^ bit(move.from)) & home)) {
    const auto can_leave = [&](Bitboard occupied) { return (reach_of(man, occupied) & ~home) != 0; };
    if (!can_leave(before.occupied()) && can_leave(occupied_after)) return true;
  }
  return false;
}

}  // namespace

std::vector<coach::Phrase> reasons_for_move(const Game& game, Move move) {
  using namespace coach::phrases;
  const Position& before = game.position();
  const Bitboard occupied_after = game.rules().after(before, move).occupied();
  const Bitboard home = home_of(before.turn, army_size(before));
  const int deadline = game.rules().deadline(before).value_or(0);
  const bool is_urgent = deadline >= 1 && deadline <= kUrgentDeadline;
  const bool is_forward = squares_gained(before.turn, move) > 0;
  const auto is_enemy = [&](Square square) { return has(before.waiting, square); };
  return coach::those_that_hold({
      {kLeavesHome, is_urgent && has(home, move.from) && !has(home, move.to)},
      {kFillsFarCorner, steps_to_far_corner(before.turn, move.to) == 0},
      {kBuildsLadder, builds_ladder(before, move, occupied_after)},
      {kSpoilsChain, spoils_chain(before, occupied_after)},
      {kBringsUpStraggler, is_forward && is_straggler(before, move.from)},
      {kUsesEnemyBridge, is_forward && std::ranges::any_of(jumped_squares(game, move), is_enemy)},
      {kOpensExit, opens_exit(before, move, occupied_after, home)},
  });
}

std::vector<Square> jumped_squares(const Game& game, Move move) {
  if (is_step(move)) return {};
  const std::vector<Square> path = game.rules().path(game.position(), move);
  std::vector<Square> jumped;
  for (std::size_t i = 1; i < path.size(); ++i) jumped.push_back((path[i - 1] + path[i]) / 2);
  return jumped;
}

}  // namespace cornerstone::ugolki

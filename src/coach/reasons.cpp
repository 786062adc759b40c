#include "coach/reasons.h"

#include <algorithm>
#include <initializer_list>
#include <utility>

#include "games/reversi/mechanics.h"
#include "games/ugolki/jumps.h"
#include "games/ugolki/module.h"

namespace cornerstone::coach {
namespace {

constexpr int kUrgentDeadline = 15;
constexpr int kLongChain = 4;
constexpr int kStragglerLag = 4;
constexpr int kFewMoves = 5;

std::vector<Reason> those_that_hold(std::initializer_list<std::pair<Reason, bool>> candidates) {
  std::vector<Reason> reasons;
  for (const auto& [reason, holds] : candidates) {
    if (holds) reasons.push_back(reason);
  }
  return reasons;
}

// The most squares that any of `men` can gain in one move.
int reach(Side side, Bitboard men, Bitboard occupied) {
  int most = 0;
  for (const Square from : SquaresOf(men)) {
    for (const Square to : SquaresOf(ugolki::reach_of(from, occupied))) {
      most = std::max(most, ugolki::squares_gained(side, Move::between(from, to)));
    }
  }
  return most;
}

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

bool spoils_chain(const Position& before, Bitboard occupied_after) {
  const Side enemy = opposite(before.turn);
  const int threat = reach(enemy, before.waiting, before.occupied());
  return threat >= kLongChain && reach(enemy, before.waiting, occupied_after) <= threat - 2;
}

bool is_straggler(const Position& position, Square man) {
  const int men = ugolki::army_size(position);
  const int steps = ugolki::steps_to_far_corner(position.turn, man);
  int total_lag = 0;
  for (const Square other : SquaresOf(position.mover)) {
    const int lag = steps - ugolki::steps_to_far_corner(position.turn, other);
    if (lag < 0) return false;
    total_lag += lag;
  }
  return total_lag >= kStragglerLag * men && !has(ugolki::target_of(position.turn, men), man);
}

bool opens_exit(const Position& before, Move move, Bitboard occupied_after, Bitboard home) {
  for (const Square man : SquaresOf((before.mover ^ bit(move.from)) & home)) {
    const auto can_leave = [&](Bitboard occupied) { return (ugolki::reach_of(man, occupied) & ~home) != 0; };
    if (!can_leave(before.occupied()) && can_leave(occupied_after)) return true;
  }
  return false;
}

std::vector<Reason> ugolki_reasons(const Game& game, Move move, const Position& after) {
  const Position& before = game.position();
  const Bitboard home = ugolki::home_of(before.turn, ugolki::army_size(before));
  const int deadline = game.rules().deadline(before).value_or(0);
  const bool is_urgent = deadline >= 1 && deadline <= kUrgentDeadline;
  const bool is_forward = ugolki::squares_gained(before.turn, move) > 0;
  const auto is_enemy = [&](Square square) { return has(before.waiting, square); };
  return those_that_hold({
      {Reason::leaves_home, is_urgent && has(home, move.from) && !has(home, move.to)},
      {Reason::fills_far_corner, ugolki::steps_to_far_corner(before.turn, move.to) == 0},
      {Reason::builds_ladder, builds_ladder(before, move, after.occupied())},
      {Reason::spoils_chain, spoils_chain(before, after.occupied())},
      {Reason::brings_up_straggler, is_forward && is_straggler(before, move.from)},
      {Reason::uses_enemy_bridge, is_forward && std::ranges::any_of(jumped_squares(game, move), is_enemy)},
      {Reason::opens_exit, opens_exit(before, move, after.occupied(), home)},
  });
}

std::vector<Reason> reversi_reasons(const Game& game, Move move, const Position& after) {
  using reversi::kCorners;
  const Position& before = game.position();
  const auto playable = [](const Position& at) { return reversi::playable_squares(at.mover, at.waiting); };
  const auto turned = [](const Position& at, Square square) {
    return reversi::flips_of(at.mover, at.waiting, square);
  };

  Bitboard replies_to_any_move = 0;
  int most_turned = 0;
  for (const Square square : SquaresOf(playable(before))) {
    replies_to_any_move |= playable(game.rules().after(before, Move::at(square)));
    most_turned = std::max(most_turned, count(turned(before, square)));
  }
  const Bitboard replies = playable(after);
  Bitboard turned_by_any_reply = 0;
  for (const Square reply : SquaresOf(replies)) turned_by_any_reply |= turned(after, reply);
  const int replies_before = count(reversi::playable_squares(before.waiting, before.mover));
  const int discs = count(turned(before, move.to));

  return those_that_hold({
      {Reason::takes_corner, has(kCorners, move.to)},
      {Reason::forces_pass, replies == 0},
      {Reason::avoids_giving_corner, (replies & kCorners) == 0 && (replies_to_any_move & kCorners) != 0},
      {Reason::holds_edge, has(reversi::kEdges & ~kCorners & ~turned_by_any_reply, move.to)},
      {Reason::cuts_moves, replies != 0 && count(replies) <= kFewMoves && count(replies) < replies_before},
      {Reason::stays_quiet,
       count(before.occupied()) <= kSquares / 2 && discs <= 2 && most_turned >= discs + 2},
  });
}

}  // namespace

std::vector<Reason> reasons_for(const Game& game, Move move) {
  const Position after = game.rules().after(game.position(), move);
  if (move.is_pass() || game.rules().outcome(after).is_over()) return {};
  return game.kind() == ugolki::kKind ? ugolki_reasons(game, move, after)
                                      : reversi_reasons(game, move, after);
}

std::vector<Square> jumped_squares(const Game& game, Move move) {
  if (ugolki::is_step(move)) return {};
  const std::vector<Square> path = game.rules().path(game.position(), move);
  std::vector<Square> jumped;
  for (std::size_t i = 1; i < path.size(); ++i) jumped.push_back((path[i - 1] + path[i]) / 2);
  return jumped;
}

}  // namespace cornerstone::coach

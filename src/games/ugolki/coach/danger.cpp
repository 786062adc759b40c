#include "games/ugolki/coach/danger.h"

#include <algorithm>
#include <tuple>

#include "games/ugolki/search/deadline_solver.h"
#include "search/standalone_counter.h"

namespace cornerstone::ugolki {

Danger danger_in(const Rules& rules, const Position& position, std::optional<Move> favourite) {
  constexpr int kReach = 24;                // plies, beyond which hardly anything is proved
  constexpr std::uint64_t kNodes = 20'000;  // a few milliseconds
  const Mechanics mechanics(settings_of(rules), position);
  const Side side = position.turn, enemy = opposite(side);
  const Bitboard home = mechanics.home(side);
  const int deadline = mechanics.deadline_ply(position, side);
  if ((position.mover & home) == 0 || deadline > std::min(position.ply + kReach, mechanics.limit_ply()))
    return {};

  StandaloneCounter unlimited;
  DeadlineSolver solver(mechanics, unlimited.counter);
  const auto loses = [&](const Position& from, std::uint64_t nodes) {
    return solver.wins_by(from, enemy, deadline, nodes);
  };
  if (loses(position, kNodes) == true) return {Danger::Kind::loss};
  if (loses(Mechanics::after(position, Move::pass()), kNodes) != true) return {};

  // Of several defences, a learner follows best one that takes a man out, or at least forward.
  std::vector<Move> moves = rules.legal_moves(position);
  std::ranges::stable_sort(moves, std::greater(), [&](Move move) {
    const bool is_from_home = !move.is_pass() && has(home, move.from);
    return std::tuple(move == favourite, is_from_home && !has(home, move.to), is_from_home,
                      squares_gained(side, move));
  });
  const auto holds = [&](Move move) { return loses(Mechanics::after(position, move), kNodes / 16) == false; };
  const auto wins = [&](const Position& from) {
    return solver.wins_by(from, side, std::min(mechanics.deadline_ply(), mechanics.limit_ply()), kNodes) ==
           true;
  };
  const bool has_favourite = moves.front() == favourite;
  if (has_favourite && holds(*favourite)) return {Danger::Kind::threat, favourite};
  const auto defence =
      wins(position)
          ? std::ranges::find_if(moves, [&](Move move) { return wins(Mechanics::after(position, move)); })
          : std::find_if(moves.begin() + (has_favourite ? 1 : 0), moves.end(), holds);
  if (defence != moves.end()) return {Danger::Kind::threat, *defence};
  // With no defence in sight, it matters whether there is one.
  return {loses(position, 8 * kNodes) == true ? Danger::Kind::loss : Danger::Kind::threat};
}

}  // namespace cornerstone::ugolki

#include "games/ugolki/coach/facts.h"

#include "core/images.h"
#include "games/ugolki/exits.h"
#include "games/ugolki/jumps.h"
#include "games/ugolki/search/diagonals.h"
#include "games/ugolki/search/lone_race.h"
#include "search/standalone_counter.h"

namespace cornerstone::ugolki {

Chain longest_chain(const Position& position, Side side) {
  Chain longest;
  for (const Square from : SquaresOf(position.men(side))) {
    for (const Square to : SquaresOf(reach_of(from, position.occupied()))) {
      const Move move = Move::between(from, to);
      if (const int gain = squares_gained(side, move); gain > longest.gain) longest = {move, gain};
    }
  }
  return longest;
}

bool is_open(const Position& position, Side side, Move move) {
  return has(position.men(side), move.from) && has(reach_of(move.from, position.occupied()), move.to);
}

std::vector<Square> jumped_squares(const Rules& rules, const Position& position, Move move) {
  if (is_step(move)) return {};
  const std::vector<Square> path = rules.path(position, move);
  std::vector<Square> jumped;
  for (std::size_t i = 1; i < path.size(); ++i) jumped.push_back((path[i - 1] + path[i]) / 2);
  return jumped;
}

Square origin_of(Square man, std::span<const Move> moves) {
  for (auto move = moves.rbegin(); move != moves.rend(); ++move) {
    if (!move->is_pass() && move->to == man) man = move->from;
  }
  return man;
}

int way_out(const Position& position, const Layout& layout, Side side, Square man) {
  return moves_to_leave(man, layout.home(side), position.men(opposite(side)));
}

std::optional<Square> straggler_in(const Position& position, const Layout& layout) {
  constexpr int kLag = 3;  // steps
  const auto steps_of = [&](Square man) { return steps_to_far_corner(position.turn, man); };
  const Square last = std::ranges::max(coach::squares_in(position.mover), {}, steps_of);
  const int total_lag =
      layout.men() * steps_of(last) - total_steps_to_far_corner(position.turn, position.mover);
  if (total_lag < kLag * layout.men() || has(layout.target(position.turn), last)) return std::nullopt;
  return last;
}

std::optional<int> moves_left_in_race(const Position& after, const Layout& layout) {
  constexpr std::uint64_t kMostNodes = 200'000;
  const Position position = is_transposed(layout) ? image_of(after, kTransposition) : after;
  if (!armies_have_passed(position) || !race_is_near(position)) return std::nullopt;
  RaceTable& table = RaceTable::of(implied_layout(position));
  table.build();
  StandaloneCounter limited({.nodes = kMostNodes});
  const std::optional<LoneRace::Plan> plan =
      LoneRace(table, limited.counter).fastest(position, opposite(position.turn));
  return plan ? std::optional(static_cast<int>(plan->size())) : std::nullopt;
}

}  // namespace cornerstone::ugolki

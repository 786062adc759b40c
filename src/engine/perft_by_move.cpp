#include "engine/perft_by_move.h"

#include "base/error.h"
#include "base/threads.h"
#include "core/perft.h"

namespace cornerstone {
namespace {

std::uint64_t count_in_portions(const Rules& rules, const Position& position, int depth,
                                const Control& control) {
  constexpr int kPliesInPortion = 4;
  if (depth <= kPliesInPortion) return perft(rules, position, depth);
  std::uint64_t lines = 0;
  for (const Move move : rules.legal_moves(position)) {
    let_others_run();
    if (control.is_stopped()) throw Error(ErrorCode::stopped, "perft was stopped before it had counted all");
    lines += count_in_portions(rules, rules.after(position, move), depth - 1, control);
  }
  return lines;
}

}  // namespace

std::uint64_t perft_by_move(const Game& game, int depth, const Control& control,
                            const OnMoveCounted& on_move) {
  if (depth == 0) return 1;
  std::uint64_t total = 0;
  for (const Move move : game.legal_moves()) {
    const std::uint64_t lines =
        count_in_portions(game.rules(), game.rules().after(game.position(), move), depth - 1, control);
    on_move(move, lines);
    total += lines;
  }
  return total;
}

}  // namespace cornerstone

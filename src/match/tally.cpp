#include "match/tally.h"

namespace cornerstone::match {

void Tally::add(const GameSummary& game) {
  if (has(game.number) || is_complete()) return;
  waiting_.emplace(game.number, game);
  while (!is_complete()) {
    const auto next = waiting_.extract(next_needed());
    if (next.empty()) return;
    count(next.mapped());
  }
}

void Tally::count(const GameSummary& game) {
  ++(game.winner ? totals_.wins[*game.winner] : totals_.draws);
  if (game.winner && game.is_forfeit()) ++totals_.forfeits[1 - *game.winner];
  ++totals_.terminations[game.termination];
  for (const int engine : {0, 1}) {
    totals_.efforts[engine].cpu_time += game.efforts[engine].cpu_time;
    totals_.efforts[engine].moves += game.efforts[engine].moves;
  }
  half_points_in_pair_ += game.winner ? 2 * (1 - *game.winner) : 1;
  if (game.number % 2 == 1) return;
  ++totals_.pairs[std::exchange(half_points_in_pair_, 0)];
  if (setup_.sprt && setup_.shard.count == 1) verdict_ = setup_.sprt->verdict(totals_.pairs);
}

}  // namespace cornerstone::match

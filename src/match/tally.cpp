#include "match/tally.h"

namespace cornerstone::match {
namespace {

// 1 for a win, 0 for a draw and -1 for a loss.
int lead_of(int seat, const GameSummary& game) {
  if (!game.winner) return 0;
  return *game.winner == seat ? 1 : -1;
}

void count_result(Results& results, int lead) {
  if (lead > 0) ++results.wins;
  if (lead < 0) ++results.losses;
  if (lead == 0) ++results.draws;
}

}  // namespace

Tally::Tally(const Setup& setup, OnPair on_pair)
    : setup_(setup),
      schedule_(setup.schedule()),
      on_pair_(std::move(on_pair)),
      next_needed_(schedule_.first_game()),
      engines_(setup.engines.size()),
      pairings_(schedule_.pairings().size()) {}

void Tally::add(const GameSummary& game) {
  if (has(game.number) || !schedule_.holds(game.number) || is_complete()) return;
  waiting_.emplace(game.number, game);
  while (!is_complete()) {
    const auto next = waiting_.extract(next_needed_);
    if (next.empty()) return;
    count(next.mapped());
    next_needed_ = schedule_.game_after(next_needed_);
  }
}

void Tally::count(const GameSummary& game) {
  const std::size_t pairing = schedule_.pairing_of(game.number);
  ++games_;
  ++terminations_[game.termination];
  for (const int seat : {0, 1}) count_for_engine(game, seat, schedule_.pairings()[pairing][seat]);

  PairingTotals& totals = pairings_[pairing];
  const int lead = lead_of(0, game);
  count_result(totals, lead);
  if (game.number % 2 == 1) {
    lead_in_odd_game_ = lead;
    return;
  }
  const int lead_in_pair = lead_in_odd_game_ + lead;
  ++totals.pairs[lead_in_pair + 2];
  if (on_pair_) on_pair_(lead_in_pair);
  if (setup_.sprt && setup_.shard.count == 1) verdict_ = setup_.sprt->verdict(totals.pairs);
}

void Tally::count_for_engine(const GameSummary& game, int seat, int engine) {
  EngineTotals& totals = engines_[engine];
  const Usage& usage = game.usage[seat];
  const int lead = lead_of(seat, game);
  count_result(totals, lead);
  if (game.is_forfeit() && lead < 0) ++totals.forfeits;
  totals.moves += usage.moves;
  totals.cpu_time += usage.cpu_time;
  for (std::size_t i = 0; i < kViolationNames.size(); ++i)
    totals.games_with_violation[i] += usage.violations[i];
  if (game.is_forfeit() || !setup_.engines[engine].is_timed()) return;
  totals.seconds_used += std::chrono::duration<double>(usage.thinking_time).count();
  totals.seconds_given += setup_.engines[engine].seconds_for(usage.moves);
}

}  // namespace cornerstone::match

// How levels 1 to 3 see Reversi: easy counts discs, medium weighs squares, and hard adds mobility.
#include "games/reversi/search/plain_style.h"

#include <algorithm>

#include "games/reversi/eval/plain.h"

namespace cornerstone::reversi {
namespace {

std::vector<Move> shortlist(const Rules& /*rules*/, const Position& /*position*/,
                            const std::vector<Move>& allowed, Level level, Random& random) {
  constexpr int kNoviceWhimPercent = 25;
  if (level == Level::easy && random.chance(kNoviceWhimPercent)) return {random.pick(allowed)};
  return allowed;
}

int evaluate(const Position& position, Level level) {
  const Bitboard own = position.mover, enemy = position.waiting;
  if (level == Level::easy) return kDisc * (count(own) - count(enemy));
  const int lead = lead_in_squares(own, enemy) + (level == Level::hard ? lead_in_mobility(own, enemy) : 0);
  return std::clamp(lead, -kHighestEstimate, kHighestEstimate);
}

int final_score(const Position& position, const Outcome& /*outcome*/, int /*plies_from_root*/) {
  return kDisc * final_margin(position.mover, position.waiting);
}

}  // namespace

PlainStyle plain_style() { return {shortlist, evaluate, final_score, 30}; }

}  // namespace cornerstone::reversi

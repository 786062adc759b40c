#include "match/game_match.h"

#include "games/reversi/discs.h"
#include "games/reversi/rules.h"

namespace cornerstone::reversi {
namespace {

bool avoids_corners(Side /*side*/, Move move) {
  return !move.is_pass() && !has(around(kCorners) | kCorners, move.to);
}

// The frontier is counted as the empty squares next to a side's discs.
int mobility_less_frontier(const Position& position, Side side) {
  const Bitboard own = position.men(side);
  return 2 * count(playable_squares(own, position.men(opposite(side)))) -
         count(around(own) & position.empty());
}

std::string_view unusual_tie_rule(const Rules& rules) {
  return settings_of(rules).tie_goes_to_second ? "tie second" : "";
}

}  // namespace

const match::GameMatch& game_match() {
  static const match::GameMatch part = {
      .openings = {.plies = 8,
                   .is_sensible = avoids_corners,
                   .merit = mobility_less_frontier,
                   .depth = 4,
                   .max_lead = 3},
      .setting_beyond_gtp = unusual_tie_rule,
  };
  return part;
}

}  // namespace cornerstone::reversi

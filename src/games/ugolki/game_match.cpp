#include "match/game_match.h"

#include "games/ugolki/rules.h"

namespace cornerstone::ugolki {
namespace {

bool goes_forward(Side side, Move move) { return squares_gained(side, move) > 0; }

int nearness_to_goal(const Position& position, Side side) {
  return -total_steps_to_far_corner(side, position.men(side));
}

bool has_army_of(const Rules& rules, const Position& position) {
  return belongs_to(*settings_of(rules).layout, position);
}

}  // namespace

const match::GameMatch& game_match() {
  static const match::GameMatch part = {
      .default_settings = "limit 80",  // about twice the length of a normal game
      .no_move_limit = "limit off",
      .openings =
          {.plies = 8, .is_sensible = goes_forward, .merit = nearness_to_goal, .depth = 2, .max_lead = 1},
      .has_army_of = has_army_of,
  };
  return part;
}

}  // namespace cornerstone::ugolki

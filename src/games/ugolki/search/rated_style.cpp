// How rated players see Ugolki. The weakest miss most long chains and only go forward. Stronger ones learn
// to build ladders, to block, and to stay at home for longer.
#include "games/ugolki/search/rated_style.h"

#include <algorithm>

#include "games/ugolki/rules.h"
#include "games/ugolki/search/plain_style.h"

namespace cornerstone::ugolki {
namespace {

// clang-format off
constexpr std::array<Temperament, 13> kStages = {{
    // naivety, greed, noise, oversight, habit, candidates, depth
    {100, 0, 70, 60, 100,  200,  100},
    {100, 0, 50, 45, 100,  200,  100},
    { 95, 0, 38, 32, 100,  200,  110},
    { 88, 0, 32, 24, 100,  220,  120},
    { 78, 0, 28, 18, 100,  250,  140},
    { 65, 0, 26, 14, 100,  280,  160},
    { 48, 0, 24, 10,  90,  300,  190},
    { 30, 0, 20,  7,  60,  330,  220},
    { 14, 0, 16,  4,  30,  400,  280},
    {  0, 0, 11,  2,   0,  500,  380},
    {  0, 0,  6,  0,   0,  800,  580},
    {  0, 0,  3,  0,   0, 1500,  950},
    {  0, 0,  1,  0,   0, 4000, 1800},
}};
// clang-format on

// In the order of the layouts, without the transposed ones.
constexpr Calibration kCalibrations[] = {
#include "games/ugolki/search/calibration.inc"
};
static_assert(std::size(kCalibrations) + std::ranges::count_if(kLayouts, is_transposed) == kLayouts.size());

const Calibration& calibration(const Position& position) {
  const std::size_t index = index_of(implied_layout(position));
  return kCalibrations[index - std::ranges::count_if(std::span(kLayouts).first(index), is_transposed)];
}

// Each jump after the first.
int obscurity(const Rules& rules, const Position& position, Move move) {
  if (move.is_pass() || is_step(move)) return 0;
  return static_cast<int>(rules.path(position, move).size()) - 2;
}

// It cannot see as far as the deadline, and it has no patience for an endless blockade.
void keep_to_duties(const Rules& rules, const Position& position, std::vector<Move>& moves, Random& random) {
  constexpr int kSpareMoves = 6, kMovesOfPatience = 55;
  if (moves_made(position, position.turn) >= kMovesOfPatience) {
    moves = plain_style().shortlist(rules, position, moves, Level::hard, random);
  } else {
    leave_home_in_time(rules, position, kSpareMoves, moves);
  }
}

}  // namespace

const RatedStyle& rated_style() {
  static constexpr RatedStyle kStyle = {kStages, calibration, obscurity, keep_to_duties};
  return kStyle;
}

}  // namespace cornerstone::ugolki

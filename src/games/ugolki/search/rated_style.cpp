// How rated players see Ugolki. The weakest miss most long chains and only go forward. Stronger ones learn
// to build ladders, to block, and to stay at home for longer.
#include "games/ugolki/search/rated_style.h"

#include <algorithm>

#include "games/ugolki/rules.h"
#include "games/ugolki/search/plain_style.h"

namespace cornerstone::ugolki {
namespace {

// clang-format off
constexpr std::array<Temperament, 11> kStages = {{
    // naivety, greed, noise, oversight, habit, candidates, depth
    {100,  0,  70, 55, 100, 200, 100},
    {100,  0,  46, 40, 100, 200, 100},
    { 98,  0,  34, 28, 100, 200, 100},
    { 92,  0,  26, 20, 100, 200, 100},
    { 84,  0,  19, 14, 100, 220, 110},
    { 75,  0,  15,  9, 100, 260, 130},
    { 62,  0,  14,  7, 100, 320, 160},
    { 50,  0,  13,  5, 100, 400, 200},
    { 35,  0,  12,  3,  80, 500, 200},
    { 20,  0,   9,  1,  50, 700, 220},
    {  8,  0,   6,  0,  20, 900, 300},
}};
// clang-format on
constexpr std::uint64_t kFirstNodes = 200;  // about as strong as the last stage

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
  static constexpr RatedStyle kStyle = {kStages, kFirstNodes, calibration, obscurity, keep_to_duties};
  return kStyle;
}

}  // namespace cornerstone::ugolki

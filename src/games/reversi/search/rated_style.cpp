// How rated players see Reversi. The weakest grab discs, the next weigh squares, and the net takes over.
#include "games/reversi/search/rated_style.h"

#include <algorithm>

#include "games/reversi/discs.h"

namespace cornerstone::reversi {
namespace {

// clang-format off
constexpr std::array<Temperament, 13> kStages = {{
    // naivety, greed, noise, oversight, habit, candidates, depth
    {100, 95, 300, 50, 0,  200,  100},
    {100, 65, 260, 45, 0,  200,  100},
    { 97, 40, 230, 40, 0,  200,  110},
    { 90, 25, 210, 35, 0,  220,  120},
    { 80, 15, 200, 30, 0,  250,  140},
    { 65,  5, 190, 26, 0,  280,  160},
    { 45,  0, 180, 22, 0,  300,  190},
    { 25,  0, 150, 16, 0,  330,  220},
    { 10,  0, 110, 10, 0,  400,  280},
    {  0,  0,  70,  5, 0,  500,  380},
    {  0,  0,  35,  2, 0,  700,  580},
    {  0,  0,  15,  0, 0, 1200,  900},
    {  0,  0,   5,  0, 0, 2000, 1500},
}};
// clang-format on

constexpr Calibration kCalibrations[] = {
#include "games/reversi/search/calibration.inc"
};

const Calibration& calibration(const Position& /*position*/) { return kCalibrations[0]; }

// A move that turns discs only along diagonals is the one that people miss.
int obscurity(const Rules& /*rules*/, const Position& position, Move move) {
  return !move.is_pass() && (flips_of(position.mover, position.waiting, move.to) & beside(bit(move.to))) == 0;
}

}  // namespace

const RatedStyle& rated_style() {
  static constexpr RatedStyle kStyle = {kStages, calibration, obscurity, nullptr};
  return kStyle;
}

}  // namespace cornerstone::reversi

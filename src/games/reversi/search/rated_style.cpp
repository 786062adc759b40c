// How rated players see Reversi. The weakest grab discs, the next weigh squares, and the net takes over.
#include "games/reversi/search/rated_style.h"

#include <algorithm>

#include "games/reversi/discs.h"

namespace cornerstone::reversi {
namespace {

// clang-format off
constexpr std::array<Temperament, 10> kStages = {{
    // naivety, greed, noise, oversight, habit, candidates, depth
    {100, 85, 300, 50,   0, 200, 100},
    {100, 55, 230, 42,   0, 200, 100},
    { 95, 40, 190, 32,   0, 200, 105},
    { 87, 30, 155, 21,   0, 245, 118},
    { 70, 30, 150, 14,   0, 300, 150},
    { 55, 30, 140, 10,   0, 300, 200},
    { 35, 30, 120,  5,   0, 400, 200},
    { 18, 30,  85,  2,   0, 550, 230},
    { 10, 30,  60,  0,   0, 700, 300},
    {  0,  0,  35,  0,   0, 900, 400},
}};
// clang-format on
constexpr std::uint64_t kFirstNodes = 260;  // about as strong as the last stage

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
  static constexpr RatedStyle kStyle = {kStages, kFirstNodes, calibration, obscurity, nullptr};
  return kStyle;
}

}  // namespace cornerstone::reversi

// The rating scale: which way of playing a rating stands for in each game. See rating.md.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "base/random.h"
#include "core/rules.h"
#include "search/request.h"

namespace cornerstone {

struct ValueSet;

constexpr int kLowestElo = 400;
constexpr int kHighestElo = 3000;
constexpr int kMediumElo = 1000;
constexpr int kEloStep = 200;

const ValueSet& elo_values();

// A rated player's faults. Shares are in percent. A count in hundredths is rounded by chance for each move.
struct Temperament {
  int naivety;     // the share of a beginner's evaluation in its judgement; the rest is the net's
  int greed;       // the share of easy's evaluation in the beginner's; the rest is medium's
  int noise;       // the standard deviation of its error in judging a move
  int oversight;   // the chance that each thing which hides a move makes it miss that move
  int habit;       // how often it keeps to the moves that hard would consider
  int candidates;  // in hundredths: how many moves it calculates
  int depth;       // in hundredths of a ply
};

// The one dial of strength runs from stage to stage, with so many points between two.
constexpr int kPointsPerStage = 100;

// scripts/calibrate writes these.
struct Calibration {
  std::array<int, (kHighestElo - kLowestElo) / kEloStep + 1> dials;  // for kLowestElo, and each step above it
  std::array<int, 1 + kFullSkill> levels;  // the ratings of easy, hard, and each reduced skill
};

// One game's share of rated play.
struct RatedStyle {
  // From the weakest.
  std::span<const Temperament> stages;
  // From the last stage on, the expert plays, but is held to so many nodes. Each further stage doubles them.
  std::uint64_t first_nodes;
  const Calibration& (*calibration)(const Position&);
  // How many things make a move hard to see. May be null.
  int (*obscurity)(const Rules&, const Position&, Move);
  // Narrows the moves to those that it takes to avoid a forfeit and to end the game. May be null.
  void (*keep_to_duties)(const Rules&, const Position&, std::vector<Move>&, Random&);
};

// The game's own, or else one that is not calibrated.
const RatedStyle& rated_style_of(GameKind kind);

// A rating has one of these, or neither if it is the expert's or above.
std::optional<Temperament> temperament_at(int elo, GameKind kind, const Position& position);
std::optional<std::uint64_t> nodes_at(int elo, GameKind kind, const Position& position);

// Of whoever plays the request. The expert is not measured, and counts as the top of the scale.
int rating_of(const Request& request, GameKind kind, const Position& position);

// Whether the request leaves the expert its full strength.
bool is_unweakened(const Request& request, GameKind kind, const Position& position);

}  // namespace cornerstone

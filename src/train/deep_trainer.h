// One game's way to improve a net that exists: deep labels, and a fit to them.
#pragma once

#include <span>
#include <vector>

#include "core/weights.h"
#include "train/samples.h"

namespace cornerstone::train {

struct LabelDepth {
  int depth = 8;
  int solved_empties = 16;  // from here on, labels are exact
  bool is_quick = false;    // a small search labels, in place of the engine's
  int nodes = 6000;         // in place of all those, for a trainer that counts nodes
};

struct RefitSettings {
  int passes = 2;           // over the labels
  int pace_percent = 15;    // of the learning rates that suit a net that knows nothing
  int lambda_percent = 70;  // of each label that comes from later play
  bool is_fresh = false;    // it starts from random weights
  // For each stage of the game. With none, ProbCut's sigmas stay as they are.
  int calibration_positions = 200;
};

struct Refit {
  Weights weights;
  // The root mean square on the labels that were held out, in hundredths.
  double error_before;
  double error_after;
};

enum class LabelLimit { depth, nodes };

struct DeepTrainer {
  NetKind kind;
  LabelLimit label_limit;
  bool has_probcut = false;  // whose sigmas a fit calibrates
  // The samples are in the order of play, each with the score of its own search unless they are quick.
  std::vector<Sample> (*play)(const Weights&, const LabelDepth&, int games, std::uint64_t seed);
  // Takes them in that order.
  Refit (*refit)(const Weights&, std::vector<Sample>, const RefitSettings&);
};

}  // namespace cornerstone::train

// One game's recipe for a net: rounds of self-play, each followed by a fit.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/error.h"
#include "core/weights.h"
#include "train/samples.h"

namespace cornerstone::train {

struct RoundPlan {
  int chunks;  // each is a few seconds of work, and the unit of resuming and sharding
  int games_per_chunk;
  int first_round_fitted;  // the fit sees the samples of this round and all later ones
};

struct Fit {
  Weights weights;
  std::string state;      // whatever the next round's fit starts from, such as unrounded weights
  double held_out_error;  // root mean square, in hundredths
};

// Reads back a state that is the bytes of one struct. Throws a bad-file Error.
template <class Net>
void restore(Net& net, std::string_view state) {
  if (state.size() == sizeof net && read_bytes(net, state)) return;
  throw Error(ErrorCode::bad_file, "the last round's net has another shape; train in a new folder");
}

// Its results depend on nothing but its arguments, so that any machine can take any chunk.
class Trainer {
 public:
  virtual ~Trainer() = default;

  virtual NetKind kind() const = 0;
  virtual std::vector<RoundPlan> plan() const = 0;

  // Rounds count from 0, which has no weights yet.
  virtual std::vector<Sample> play(int round, int games, std::uint64_t seed,
                                   const std::optional<Weights>& latest) const = 0;

  // The samples are in the order of play, and may be shuffled. `state` is empty in round 0.
  virtual Fit fit(int round, std::vector<Sample> samples, std::span<const Sample> held_out,
                  std::string_view state) const = 0;
};

}  // namespace cornerstone::train

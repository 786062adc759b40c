// What Ugolki keeps in a sample, and how a label takes from later play.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <span>

#include "games/ugolki/eval/phases.h"
#include "train/samples.h"

namespace cornerstone::ugolki {

constexpr int kLargestLabel = 800;

// `Sample::detail` holds the phase of rule 40 and these flags, and `more_detail` the ply of any move limit.
constexpr std::uint8_t kPhaseBits = 31;
constexpr std::uint8_t kLeadsToNext = 32;  // the next sample follows this one
constexpr std::uint8_t kExplores = 64;     // but not by the best move

// `score` is the search's. The sample's makes no allowance for the reply move, as the net does not.
train::Sample sample_of(const Position& position, const Settings& settings, int score);

inline Phases phases_of(const train::Sample& sample) {
  const int limit_ply = sample.more_detail != 0 ? sample.more_detail : Mechanics::kNever;
  // The minimum keeps a forged sample within the net.
  return {std::min(sample.detail & kPhaseBits, kToDeadline.size() - 1),
          kToLimit.phase_at(sample.ply, limit_ply)};
}

// The label as the net gives it: in moves, for the side that has just moved.
inline float lead_in(const train::Sample& sample) { return static_cast<float>(-sample.score) / 100; }

// Times this, no lead is over three moves. Its cube is the slope of that product.
inline float squash_of(float lead) { return 1 / std::sqrt(1 + lead * lead / 9); }

inline float squashed_residual(float lead, float label) {
  return lead * squash_of(lead) - label * squash_of(label);
}

// TD(lambda): gives each label this share of what the searches after it found out. That fades only as the
// armies advance, or a long blockade would be judged by nothing but the net's own hopes. The flags are
// cleared.
void blend_with_later_labels(std::span<train::Sample> samples, double lambda);

}  // namespace cornerstone::ugolki

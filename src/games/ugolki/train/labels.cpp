#include "games/ugolki/train/labels.h"

#include <algorithm>
#include <cmath>

#include "games/ugolki/eval/phases.h"
#include "games/ugolki/search/race_table.h"

namespace cornerstone::ugolki {
namespace {

int allowance_at(int ply) { return kOneMove * (ply % 2); }

}  // namespace

train::Sample sample_of(const Position& position, const Settings& settings, int score) {
  const int phase = phases_at(position.ply, Mechanics(settings, position)).deadline;
  train::Sample sample = train::Sample::of(
      position, std::clamp(score, -kLargestLabel, kLargestLabel) - allowance_at(position.ply),
      static_cast<std::uint8_t>(phase));
  sample.more_detail = static_cast<std::uint16_t>(2 * settings.move_limit.value_or(0));
  return sample;
}

void blend_with_later_labels(std::span<train::Sample> samples, double lambda) {
  double next_search = 0, next_label = 0;
  for (auto sample = samples.rbegin(); sample != samples.rend(); ++sample) {
    const double search = sample->score + allowance_at(sample->ply);
    // What a stray move gives away is no news of the position.
    const double expected = (sample->detail & kStrays) != 0 ? -next_search : search;
    const double news = (sample->detail & kLeadsToNext) != 0 ? -next_label - expected : 0;
    next_search = search;
    next_label = std::clamp<double>(search + lambda * news, -kLargestLabel, kLargestLabel);
    sample->score = static_cast<std::int16_t>(std::lround(next_label) - allowance_at(sample->ply));
    sample->detail &= kPhaseBits;
  }
}

}  // namespace cornerstone::ugolki

#include "games/ugolki/train/labels.h"

#include <algorithm>
#include <cmath>

#include "games/ugolki/eval/phases.h"
#include "games/ugolki/search/race_table.h"

namespace cornerstone::ugolki {
namespace {

int allowance_at(int ply) { return kOneMove * (ply % 2); }

int steps_of_both(const train::Sample& sample) {
  return total_steps_to_far_corner(sample.turn, sample.mover) +
         total_steps_to_far_corner(opposite(sample.turn), sample.waiting);
}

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
  constexpr double kUsualProgress = 2, kSlowestDecay = 0.08, kSmoothing = 0.75;
  double next_search = 0, next_label = 0;
  double progress = 0;  // the steps that the next few plies gain, each
  int next_steps = 0;
  for (auto sample = samples.rbegin(); sample != samples.rend(); ++sample) {
    const double search = sample->score + allowance_at(sample->ply);
    // What an exploring move gives away says nothing of the position.
    const double expected = (sample->detail & kExplores) != 0 ? -next_search : search;
    const double td_error = (sample->detail & kLeadsToNext) != 0 ? -next_label - expected : 0;
    const int steps = steps_of_both(*sample);
    progress = (sample->detail & kLeadsToNext) != 0 ? std::lerp(steps - next_steps, progress, kSmoothing)
                                                    : kUsualProgress;
    const double share = std::pow(lambda, std::clamp(progress / kUsualProgress, kSlowestDecay, 1.0));
    next_steps = steps;
    next_search = search;
    next_label = std::clamp<double>(search + share * td_error, -kLargestLabel, kLargestLabel);
    sample->score = static_cast<std::int16_t>(std::lround(next_label) - allowance_at(sample->ply));
    sample->detail &= kPhaseBits;
  }
}

}  // namespace cornerstone::ugolki

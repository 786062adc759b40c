#include "train/fitting.h"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <memory>

#include "base/progress.h"
#include "base/random.h"

namespace cornerstone::train {
namespace {

// Each pass shuffles the samples and shows each under a random symmetry. The learning rate falls to zero.
void descend(Learner& learner, std::vector<Sample>& samples, std::span<const Symmetry> symmetries,
             const FitSettings& settings) {
  const auto steps = static_cast<std::uint64_t>(settings.passes * static_cast<double>(samples.size()));
  Random random(samples.size());
  ProgressBar bar(steps);
  std::vector<Sample> batch;
  for (std::uint64_t done = 0; done < steps; done += batch.size()) {
    const std::size_t next = done % samples.size();
    if (next == 0) random.shuffle(samples);
    const auto size = std::min<std::uint64_t>({kBatchSize, samples.size() - next, steps - done});
    batch.assign(samples.data() + next, samples.data() + next + size);
    for (Sample& sample : batch) {
      const Symmetry symmetry = random.pick(symmetries);
      sample.mover = image_of(sample.mover, symmetry);
      sample.waiting = image_of(sample.waiting, symmetry);
    }
    const double left = 1 - static_cast<double>(done) / static_cast<double>(steps);
    learner.learn(batch, static_cast<float>(left * settings.learning_rate_percent / 100));
    bar.show(done, "fitting");
  }
}

}  // namespace

double error_on(const Weights& weights, std::span<const Sample> samples) {
  const GameTraining& training = training_of(weights.kind());
  double squares = 0;
  for (const Sample& sample : samples) {
    const double residual = training.residual(weights, sample);
    squares += residual * residual;
  }
  return samples.empty() ? 0 : std::sqrt(squares / static_cast<double>(samples.size()));
}

Fit fit(const Weights& start, std::vector<Sample> samples, std::size_t unseen, const FitSettings& settings) {
  constexpr std::size_t kSamplesPerHeldOut = 25;
  const GameTraining& training = training_of(start.kind());
  training.blend_with_later_labels(samples, settings.lambda_percent / 100.0);
  // Whole games are held out, or the fit would see their positions' neighbours.
  const std::vector<Sample> held_out(samples.end() - static_cast<std::ptrdiff_t>(unseen / kSamplesPerHeldOut),
                                     samples.end());
  samples.resize(samples.size() - held_out.size());

  const std::unique_ptr<Learner> learner = training.make_learner(start, settings.is_fresh);
  descend(*learner, samples, training.symmetries(start.kind()), settings);
  Weights weights = learner->weights();
  if (settings.calibration_positions > 0 && !held_out.empty())
    weights = training.calibrate(weights, held_out, settings.calibration_positions);
  return {weights, error_on(start, held_out), error_on(weights, held_out)};
}

}  // namespace cornerstone::train

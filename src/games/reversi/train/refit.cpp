#include "games/reversi/train/refit.h"

#include "base/random.h"
#include "games/reversi/module.h"
#include "games/reversi/train/calibration.h"
#include "games/reversi/train/deep_games.h"
#include "games/reversi/train/float_net.h"

namespace cornerstone::reversi {

train::Refit refit(const Weights& weights, std::vector<train::Sample> samples,
                   const train::RefitSettings& settings) {
  blend_with_later_labels(samples, settings.lambda_percent / 100.0);
  const std::vector<train::Sample> held_out = train::hold_out(samples, samples.size());
  const std::uint64_t seed = samples.size();
  Random(seed).shuffle(samples);

  const Net& old_net = weights.as<Net>();
  const auto unrounded = std::make_unique<FloatNet>();
  if (settings.is_fresh) {
    randomise(*unrounded, seed);
  } else {
    widen_into(*unrounded, old_net);
  }
  const Schedule schedule{samples, settings.passes * samples.size(),
                          static_cast<float>(settings.pace_percent) / 100, seed};
  if (schedule.steps > 0) from_active_level<DescentBuild>(*unrounded, schedule);

  const auto net = std::make_unique<Net>(old_net);
  round_into(*net, *unrounded);
  if (settings.is_fresh) net->volatility = {};  // it read the old rows
  if (settings.calibration_positions > 0) calibrate(*net, held_out, settings.calibration_positions);
  return {Weights::copy_of(kNet, *net), error_on(old_net, held_out), error_on(*net, held_out)};
}

}  // namespace cornerstone::reversi

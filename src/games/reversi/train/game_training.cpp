#include "train/game_training.h"

#include <array>
#include <numeric>

#include "base/error.h"
#include "games/reversi/eval/evaluate.h"
#include "games/reversi/module.h"
#include "games/reversi/train/calibration.h"
#include "games/reversi/train/float_net.h"
#include "games/reversi/train/forecast_fit.h"
#include "games/reversi/train/self_play.h"
#include "games/reversi/train/small_fit.h"

namespace cornerstone::reversi {
namespace {

constexpr int kCalibrationPositions = 200;

constexpr train::LabelSettings quick(int depth, int solved_empties) {
  return {.depth = depth, .solved_empties = solved_empties, .is_quick = true};
}

// The games, their labels, the rounds fitted, and the fit's passes, learning rate and lambda. The last round
// learns nothing and only calibrates. Until then the search prunes by the built-in net's sigmas.
constexpr auto kRounds = std::to_array<train::Round>({
    {6'000, quick(1, 8), 1, {1, 100, 100}},
    {6'000, quick(1, 8), 1, {1, 100, 100}},
    {12'000, quick(1, 9), 1, {1, 100, 95}},
    {12'000, quick(1, 9), 1, {1, 100, 90}},
    {20'000, quick(2, 10), 1, {1, 100, 90}},
    {30'000, quick(2, 10), 1, {1, 100, 85}},
    {40'000, quick(2, 10), 1, {1, 100, 80}},
    {80'000, quick(2, 10), 1, {1.5, 100, 80}},
    {140'000, quick(2, 10), 1, {1.5, 80, 75}},
    {220'000, quick(2, 10), 2, {1.2, 80, 75}},
    {340'000, quick(2, 11), 2, {1.2, 70, 70}},
    {480'000, quick(2, 11), 2, {1.1, 70, 70}},
    {600'000, quick(2, 11), 2, {1.1, 60, 70}},
    {680'000, quick(2, 11), 3, {1.6, 60, 70}},
    {100'000, quick(4, 13), 1, {1, 30, 70}},
    {200'000, quick(4, 13), 2, {1.5, 35, 70}},
    {8'000, quick(2, 11), 1, {0, 0, 70, false, kCalibrationPositions}},
});

NetKind net_named(std::string_view rules) {
  if (rules.empty()) return kNet;
  throw Error(ErrorCode::bad_argument, "Reversi takes no --rules: one net serves every setting");
}

std::vector<train::Sample> play_for(NetKind /*net*/, const std::optional<Weights>& weights,
                                    const train::LabelSettings& settings, int games, std::uint64_t seed) {
  // A net of zeros thinks every position even.
  return play_games(weights ? *weights : Weights::copy_of(kNet, *std::make_unique<Net>()), settings, games,
                    seed);
}

bool accepts(NetKind /*net*/, const train::Sample& sample) {
  constexpr Bitboard kFirstSquares = 0x0000001818000000;
  return (sample.position().empty() & kFirstSquares) == 0;
}

std::vector<Symmetry> all_symmetries(NetKind /*net*/) {
  std::vector<Symmetry> symmetries(kSymmetries);
  std::iota(symmetries.begin(), symmetries.end(), 0);
  return symmetries;
}

std::unique_ptr<train::Learner> make_learner(const Weights& start, bool is_fresh) {
  return from_active_level<LearnerBuild>(start, is_fresh);
}

double residual(const Weights& weights, const train::Sample& sample) {
  return estimate(weights.as<Net>(), sample.mover, sample.waiting) - sample.score;
}

std::string with_new_forecasts(const Weights& teacher, const train::DistilSettings& settings) {
  auto net = std::make_unique<Net>(teacher.as<Net>());
  net->forecasts = *from_active_level<ForecastFitBuild>(teacher, settings);
  return Weights::owning(kNet, std::move(net)).file_content();
}

std::string distil(const Weights& teacher, const train::DistilSettings& settings) {
  if (settings.fits_forecasts) return with_new_forecasts(teacher, settings);
  constexpr int kGamesPerPosition = 50;  // the volatility needs many more samples than the sigmas
  auto student = std::make_unique<Net>();
  const std::vector<small_net::Terms> terms =
      from_active_level<SmallFitBuild>(teacher.as<Net>(), settings, *student);
  student->sigmas = teacher.as<Net>().sigmas;
  const auto file_with = [&](const Net& rest) {
    return weights_file(kNet, small_net::kFormatVersion, small_net::pack(terms, rest));
  };
  const int positions = settings.calibration_positions;
  if (positions == 0) return file_with(*student);
  const std::vector<train::Sample> samples =
      play_games(teacher, quick(3, 12), kGamesPerPosition * positions, 1);
  return file_with(calibrated(Weights::parse(file_with(*student)), samples, positions).as<Net>());
}

}  // namespace

const train::GameTraining& game_training() {
  static const train::GameTraining training = {
      .net_named = net_named,
      .recipe = [](NetKind) { return std::vector(kRounds.begin(), kRounds.end()); },
      .usual_labels = {.depth = 8, .solved_empties = 16},
      .quick_labels = quick(3, 12),
      .play = play_for,
      .accepts = accepts,
      .blend_with_later_labels = blend_with_later_labels,
      .symmetries = all_symmetries,
      .make_learner = make_learner,
      .residual = residual,
      .is_trainable = [](const Weights& weights) { return weights.as<Net>().design == Design::current; },
      .calibrate = calibrated,
      .usual_calibration_positions = kCalibrationPositions,
      .distil = distil};
  return training;
}

}  // namespace cornerstone::reversi

#include "games/reversi/train/calibration.h"

#include <algorithm>
#include <cmath>
#include <memory>
#include <numbers>

#include "base/random.h"
#include "games/reversi/eval/evaluate.h"
#include "games/reversi/rules.h"
#include "games/reversi/search/probcut.h"
#include "games/reversi/train/volatility_fit.h"
#include "search/searcher.h"

namespace cornerstone::reversi {
namespace {

// Beyond these, a search costs too much, and the sigma is taken to stay as it is.
constexpr int kDeepestMeasured = 10;
constexpr int kMostEmptiesMeasured = 19;

constexpr std::int16_t kWidest = 2 * kSquares * kDisc;

// The sigma of a bell curve with the same mean error. A root mean square would leap at each wipe-out found.
class Spread {
 public:
  void add(int error) {
    sum_ += std::min(std::abs(error), kMostErrorCounted);
    ++count_;
  }
  void add(const Spread& other) {
    sum_ += other.sum_;
    count_ += other.count_;
  }
  int count() const { return count_; }
  double sigma() const { return std::sqrt(std::numbers::pi / 2) * sum_ / count_; }

 private:
  static constexpr int kMostErrorCounted = 20 * kDisc;

  double sum_ = 0;
  int count_ = 0;
};

// So wide that nothing is ever predicted.
Sigmas widest_sigmas() {
  Sigmas sigmas{};
  for (auto& by_depth : sigmas.midgame) by_depth.fill(kWidest);
  sigmas.endgame.fill(kWidest);
  return sigmas;
}

// Neighbours are pooled, to steady the figures. Where nothing was measured, the sigma before it holds.
template <std::size_t kSize>
void fill_sigmas(std::array<std::int16_t, kSize>& sigmas, const std::array<Spread, kSize>& errors) {
  std::int16_t sigma = kWidest;
  for (std::size_t i = 0; i < kSize; ++i) {
    Spread pool = errors[i];
    if (i > 0) pool.add(errors[i - 1]);
    if (i + 1 < kSize) pool.add(errors[i + 1]);
    if (errors[i].count() > 0) sigma = static_cast<std::int16_t>(pool.sigma());
    sigmas[i] = sigma;
  }
}

class Calibration {
 public:
  // The net has the widest sigmas.
  explicit Calibration(const Net& net) : net_(net) {
    searcher_.set_weights(WeightsChoice(Weights::copy_of(kNet, net)));
  }

  void measure(const Position& position, int wanted) {
    const int empties = count(position.empty());
    auto& by_depth = midgame_[empties / Sigmas::kEmptiesPerStage];
    if (by_depth[1].count() < wanted) {
      const std::vector<int> scores = scores_by_depth(position, std::min(kDeepestMeasured, empties - 1));
      for (int depth = 1; depth < std::ssize(scores); ++depth) {
        by_depth[depth].add(scores[depth] - scores[probcut_depth(depth)]);
      }
    }
    if (empties <= kMostEmptiesMeasured && endgame_[empties].count() < wanted) {
      const int predicted = scores_by_depth(position, solver_probcut_depth(empties)).back();
      const Report exact = searcher_.search(rules_, position, {.limits = {.depth = kMaxDepth}});
      endgame_[empties].add(exact.best().score.centi - predicted);
    }
  }

  Sigmas sigmas() const {
    Sigmas sigmas{};
    for (std::size_t stage = 0; stage < midgame_.size(); ++stage)
      fill_sigmas(sigmas.midgame[stage], midgame_[stage]);
    fill_sigmas(sigmas.endgame, endgame_);
    return sigmas;
  }

 private:
  std::vector<int> scores_by_depth(const Position& position, int depth) {
    std::vector<int> scores = {estimate(net_, position.mover, position.waiting)};
    if (depth == 0) return scores;
    searcher_.forget();
    searcher_.search(rules_, position, {.limits = {.depth = depth}}, Control(),
                     [&](const Report& report) { scores.push_back(report.best().score.centi); });
    return scores;
  }

  const Net& net_;
  ReversiRules rules_;
  Searcher searcher_{2};
  std::array<std::array<Spread, Sigmas::kDepths>, kSquares / Sigmas::kEmptiesPerStage> midgame_;
  std::array<Spread, kSquares> endgame_;
};

}  // namespace

Weights calibrated(const Weights& weights, std::span<const train::Sample> samples, int positions_per_stage) {
  constexpr int kDrawsPerWanted = 200;  // enough to fill every stage
  const auto net = std::make_unique<Net>(weights.as<Net>());
  net->sigmas = widest_sigmas();
  net->volatility = {};
  Calibration calibration(*net);
  Random random(samples.size());
  for (int draw = 0; draw < kDrawsPerWanted * positions_per_stage; ++draw)
    calibration.measure(random.pick(samples).position(), positions_per_stage);
  net->sigmas = calibration.sigmas();
  net->volatility = fit_volatility(*net, samples);
  return Weights::copy_of(kNet, *net);
}

}  // namespace cornerstone::reversi

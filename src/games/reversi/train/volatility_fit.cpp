#include "games/reversi/train/volatility_fit.h"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <vector>

#include "base/random.h"
#include "games/reversi/eval/evaluate.h"
#include "games/reversi/train/float_net.h"

namespace cornerstone::reversi {
namespace {

struct Residual {
  std::array<std::int8_t, kRowWidth> inputs;
  int empties;
  float size;
};

Residual residual_of(const Net& net, const train::Sample& sample) {
  constexpr int kLargest = 20 * kDisc;
  const Bitboard own = sample.mover, enemy = sample.waiting, empty = ~(own | enemy);
  const Bitboard moves = playable_squares(own, enemy), enemy_moves = playable_squares(enemy, own);
  Codes codes;
  codes.read(own, enemy);
  Bytes inputs[kInputVectors];
  add_rows(net, Features(codes, empty, moves, enemy_moves), inputs);
  const int error = std::abs(sample.score - estimate(net, codes, own, enemy));
  Residual residual{.empties = count(empty), .size = static_cast<float>(std::min(error, kLargest))};
  for (int part = 0; part < kVectorsInRow; ++part)
    store_vector(&residual.inputs[part * kVectorBytes], sum_of_views(inputs, part));
  return residual;
}

// Each size becomes its excess over the stage's mean, in units of volatility.
void compare_with_stage(std::span<Residual> residuals) {
  std::array<double, kSquares> sums{}, counts{};
  for (const Residual& residual : residuals) {
    sums[residual.empties] += residual.size;
    ++counts[residual.empties];
  }
  for (Residual& residual : residuals) {
    const double mean = std::max(1.0, sums[residual.empties] / counts[residual.empties]);
    residual.size = static_cast<float>(kUsualVolatility * (residual.size / mean - 1));
  }
}

// Least squares, one sample at a time.
class VolatilityLearner {
 public:
  void learn(const Residual& residual, float learning_rate) {
    constexpr float kWeightRate = 1e-7F, kBiasRate = 1e-3F;
    auto& weights = weights_[residual.empties / kEmptiesPerHead];
    float error = biases_[residual.empties] - residual.size;
    for (int i = 0; i < kRowWidth; ++i) error += weights[i] * static_cast<float>(residual.inputs[i]);
    for (int i = 0; i < kRowWidth; ++i)
      weights[i] -= learning_rate * kWeightRate * error * static_cast<float>(residual.inputs[i]);
    biases_[residual.empties] -= learning_rate * kBiasRate * error;
  }

  Volatility rounded() const {
    Volatility volatility{};
    for (int head = 0; head < kHeads; ++head) {
      for (int i = 0; i < kRowWidth; ++i)
        round_to(volatility.weights[head][i % 2][i / 2], weights_[head][i] * (1 << Volatility::kShift));
    }
    for (int empties = 0; empties < kSquares; ++empties)
      round_to(volatility.biases[empties], biases_[empties]);
    return volatility;
  }

 private:
  std::array<std::array<float, kRowWidth>, kHeads> weights_{};
  std::array<float, kSquares> biases_{};
};

}  // namespace

Volatility fit_volatility(const Net& net, std::span<const train::Sample> samples) {
  constexpr int kPasses = 8;
  std::vector<Residual> residuals;
  residuals.reserve(samples.size());
  for (const train::Sample& sample : samples) residuals.push_back(residual_of(net, sample));
  compare_with_stage(residuals);
  Random(samples.size()).shuffle(residuals);

  VolatilityLearner learner;
  for (int left = kPasses; left > 0; --left) {
    const float learning_rate = static_cast<float>(left * left) / (kPasses * kPasses);
    for (const Residual& residual : residuals) learner.learn(residual, learning_rate);
  }
  return learner.rounded();
}

}  // namespace cornerstone::reversi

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

struct Surprise {
  std::array<std::int8_t, kRowWidth> inputs;
  int empties;
  float size;
};

Surprise surprise_of(const Net& net, const train::Sample& sample) {
  constexpr int kLargest = 20 * kDisc;
  const Bitboard own = sample.mover, enemy = sample.waiting, empty = ~(own | enemy);
  const Bitboard moves = playable_squares(own, enemy), enemy_moves = playable_squares(enemy, own);
  Codes codes;
  codes.read(own, enemy);
  Bytes inputs[kInputVectors];
  add_rows(net, Features(codes, empty, moves, enemy_moves), inputs);
  const int error = std::abs(sample.score - estimate(net, codes, own, enemy));
  Surprise surprise{.empties = count(empty), .size = static_cast<float>(std::min(error, kLargest))};
  for (int part = 0; part < kVectorsInRow; ++part)
    store_vector(&surprise.inputs[part * kVectorBytes], sum_of_views(inputs, part));
  return surprise;
}

// Each size becomes its excess over the stage's mean, in units of volatility.
void compare_with_stage(std::span<Surprise> surprises) {
  std::array<double, kSquares> sums{}, counts{};
  for (const Surprise& surprise : surprises) {
    sums[surprise.empties] += surprise.size;
    ++counts[surprise.empties];
  }
  for (Surprise& surprise : surprises) {
    const double mean = std::max(1.0, sums[surprise.empties] / counts[surprise.empties]);
    surprise.size = static_cast<float>(Volatility::kUsual * (surprise.size / mean - 1));
  }
}

// Least squares, one sample at a time.
class VolatilityLearner {
 public:
  void learn(const Surprise& surprise, float pace) {
    constexpr float kWeightRate = 1e-7F, kBiasRate = 1e-3F;
    auto& weights = weights_[surprise.empties / kEmptiesPerHead];
    float error = biases_[surprise.empties] - surprise.size;
    for (int i = 0; i < kRowWidth; ++i) error += weights[i] * static_cast<float>(surprise.inputs[i]);
    for (int i = 0; i < kRowWidth; ++i)
      weights[i] -= pace * kWeightRate * error * static_cast<float>(surprise.inputs[i]);
    biases_[surprise.empties] -= pace * kBiasRate * error;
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
  std::vector<Surprise> surprises;
  surprises.reserve(samples.size());
  for (const train::Sample& sample : samples) surprises.push_back(surprise_of(net, sample));
  compare_with_stage(surprises);
  Random(samples.size()).shuffle(surprises);

  VolatilityLearner learner;
  for (int left = kPasses; left > 0; --left) {
    const float pace = static_cast<float>(left * left) / (kPasses * kPasses);
    for (const Surprise& surprise : surprises) learner.learn(surprise, pace);
  }
  return learner.rounded();
}

}  // namespace cornerstone::reversi

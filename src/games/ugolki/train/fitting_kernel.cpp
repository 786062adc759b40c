#include <algorithm>
#include <cmath>
#include <memory>

#include "games/ugolki/train/fitting.h"
#include "games/ugolki/train/labels.h"
#include "simd/hot.h"

namespace cornerstone::ugolki {
CORNERSTONE_BEGIN_HOT

class Descent {
 public:
  explicit Descent(FloatNet& net) : net_(net) {}

  // Returns the error, and adds its gradient to the batch's. A window's entry is seldom met twice in a batch,
  // so it learns at once.
  float study(const train::Sample& sample, float rate) {
    // Whether a lead is five moves or eight hardly matters, but the larger should still look better.
    constexpr float kPlainShare = 0.05F, kOutlier = 3;
    list_inputs(sample);
    const float lead = predict(), label = static_cast<float>(-sample.score) / 100;  // for the other side
    const float squash = squash_of(lead), error = lead * squash - label * squash_of(label);
    if (rate == 0) return error;
    const float pull =
        error * squash * squash * squash + kPlainShare * std::clamp(lead - label, -kOutlier, kOutlier);
    add_gradient(pull);
    for (int window = 0; window < kWindows; ++window) net_.windows[window][codes_[window]] -= rate * pull;
    return error;
  }

  void step(float rate) {
    constexpr float kMomentum = 0.9F, kMemory = 0.995F, kDecay = 0.02F;
    constexpr float kLargest = FloatNet::kLargestWeight;
    forgotten_ *= kMemory;
    const float size = rate * std::sqrt(1 - forgotten_);
    for (std::size_t row = 0; row < net_.rows.size(); ++row) {
      for (int i = 0; i < kHidden; ++i) {
        const float gradient = gradient_[row][i];
        float& mean = mean_[row][i];
        float& square = square_[row][i];
        mean = kMomentum * mean + (1 - kMomentum) * gradient + 1e-20F;  // never a denormal, which is slow
        square = kMemory * square + (1 - kMemory) * gradient * gradient + 1e-12F;
        const float weight = net_.rows[row][i] * (1 - rate * kDecay) - size * mean / std::sqrt(square);
        net_.rows[row][i] =
            row == FloatNet::kDirect ? weight : std::min(std::max(weight, -kLargest), kLargest);
      }
    }
    gradient_ = {};
  }

 private:
  static constexpr int kHidden = Net::kHidden;
  using Eight = float __attribute__((vector_size(32), may_alias));
  static constexpr int kBlock = 8;  // vectors that stay in registers together

  // Times this, no lead is over three moves. Its cube is the slope of that product.
  static float squash_of(float lead) { return 1 / std::sqrt(1 + lead * lead / 9); }

  void list_inputs(const train::Sample& sample) {
    const Side judged = opposite(sample.turn);
    size_ = 0;
    for (const Square man : SquaresOf(sample.waiting)) inputs_[size_++] = Net::kOwnMen + seen_by(judged, man);
    for (const Square man : SquaresOf(sample.mover)) inputs_[size_++] = Net::kEnemyMen + seen_by(judged, man);
    codes_ = {};
    for (int input = 0; input < size_; ++input) {
      add_digit(codes_, inputs_[input] % kSquares, inputs_[input] < Net::kEnemyMen ? kOwnDigit : kEnemyDigit);
    }
    for (int window = 0; window < kWindows; ++window)
      __builtin_prefetch(&net_.windows[window][codes_[window]]);
    const Phases phases = phases_of(sample);
    inputs_[size_++] = Net::kDeadlinePhases + phases.deadline;
    inputs_[size_++] = Net::kLimitPhases + phases.limit;
  }

  static Eight* eights(FloatNet::Layer& layer) { return reinterpret_cast<Eight*>(layer.data()); }

  float predict() {
    const Eight* output = eights(net_.rows[FloatNet::kOutput]);
    Eight total{};
    for (int first = 0; first < kHidden / 8; first += kBlock) {
      Eight sums[kBlock] = {};
      for (int input = 0; input < size_; ++input) {
        const Eight* weights = eights(net_.rows[inputs_[input]]) + first;
        for (int i = 0; i < kBlock; ++i) sums[i] += weights[i];
      }
      for (int i = 0; i < kBlock; ++i) {
        const Eight active = sums[i] > 0 ? sums[i] : Eight{};
        eights(active_)[first + i] = active;
        total += active * active * output[first + i];
      }
    }
    float lead = 0;
    for (int lane = 0; lane < 8; ++lane) lead += total[lane];
    for (int input = 0; input < size_; ++input) lead += net_.rows[FloatNet::kDirect][inputs_[input]];
    for (int window = 0; window < kWindows; ++window) lead += net_.windows[window][codes_[window]];
    return lead;
  }

  void add_gradient(float error) {
    for (int first = 0; first < kHidden / 8; first += kBlock) {
      Eight unit_gradients[kBlock];
      for (int i = 0; i < kBlock; ++i) {
        const Eight active = eights(active_)[first + i];
        eights(gradient_[FloatNet::kOutput])[first + i] += error * active * active;
        unit_gradients[i] = 2 * error * active * eights(net_.rows[FloatNet::kOutput])[first + i];
      }
      for (int input = 0; input < size_; ++input) {
        Eight* gradients = eights(gradient_[inputs_[input]]) + first;
        for (int i = 0; i < kBlock; ++i) gradients[i] += unit_gradients[i];
      }
    }
    for (int input = 0; input < size_; ++input) gradient_[FloatNet::kDirect][inputs_[input]] += error;
  }

  FloatNet& net_;
  alignas(64) FloatNet::Rows gradient_{};
  alignas(64) FloatNet::Rows mean_{};
  alignas(64) FloatNet::Rows square_{};
  float forgotten_ = 1;
  alignas(64) FloatNet::Layer active_{};
  std::array<int, Net::kMostInputsOn> inputs_{};
  int size_ = 0;
  WindowCodes codes_{};
};

CORNERSTONE_END_HOT

template <CpuLevel level>
double UgolkiFitBuild<level>::get(FloatNet& net, const Pass& pass) {
  constexpr std::size_t kBatch = 256;
  const auto descent = std::make_unique<Descent>(net);
  const auto total = static_cast<float>(pass.samples.size());
  double squares = 0;
  for (std::size_t i = 0; i < pass.samples.size(); ++i) {
    const float rate = std::lerp(pass.first_rate, pass.last_rate, static_cast<float>(i) / total);
    const float error = descent->study(pass.samples[i], rate);
    squares += error * error;
    if (rate > 0 && i % kBatch == kBatch - 1) descent->step(rate);
  }
  return std::sqrt(squares / std::max(total, 1.0F));
}

template struct UgolkiFitBuild<kHotLevel>;

}  // namespace cornerstone::ugolki

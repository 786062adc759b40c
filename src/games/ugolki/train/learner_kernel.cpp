#include <algorithm>
#include <cmath>
#include <limits>
#include <memory>

#include "games/ugolki/train/float_net.h"
#include "games/ugolki/train/labels.h"
#include "simd/hot.h"
#include "simd/rough_math.h"
#include "train/adam.h"

namespace cornerstone::ugolki {
CORNERSTONE_BEGIN_HOT

class NetLearner final : public train::Learner {
 public:
  NetLearner(const Weights& start, bool is_fresh) : kind_(start.kind()) {
    if (is_fresh) {
      randomise(net_);
    } else {
      widen_into(net_, start.as<Net>());
    }
  }

  void learn(std::span<const train::Sample> batch, float learning_rate) override {
    constexpr float kFullRate = 6e-3F, kVolatilityTimes = 20, kNoLimit = std::numeric_limits<float>::max();
    const float rate = kFullRate * learning_rate;
    for (const train::Sample& sample : batch) backpropagate(sample, rate);
    // Weight decay would wear away what earlier generations have learnt.
    for (int input = 0; input < Net::kInputs; ++input)
      hidden_optimisers_[input].step(net_.hidden[input], rate, 0, FloatNet::kLargestWeight);
    lead_optimiser_.output.step(net_.lead.output, rate, 0, FloatNet::kLargestWeight);
    lead_optimiser_.direct.step(net_.lead.direct, rate, 0, kNoLimit);
    const float volatility_rate = std::min(kVolatilityTimes * rate, kFullRate);
    volatility_optimiser_.output.step(net_.volatility.output, volatility_rate, 0, kNoLimit);
    volatility_optimiser_.direct.step(net_.volatility.direct, volatility_rate, 0, kNoLimit);
  }

  Weights weights() const override { return rounded(net_, kind_); }

 private:
  static constexpr int kHidden = Net::kHidden;
  using Eight = float __attribute__((vector_size(32), may_alias));
  static constexpr int kBlock = 8;  // vectors that stay in registers together

  struct HeadOptimiser {
    train::Adam<kHidden> output;
    train::Adam<kHidden> direct;
  };

  // Adds the sample's gradient to the batch's.
  void backpropagate(const train::Sample& sample, float rate) {
    // Whether a lead is five moves or eight hardly matters, but the larger should still look better.
    constexpr float kPlainShare = 0.05F, kOutlier = 3;
    list_inputs(sample);
    activate();
    float lead = result_of(net_.lead);
    for (int window = 0; window < kWindows; ++window) lead += net_.windows[window][codes_[window]];
    const float label = lead_in(sample), squash = squash_of(lead);
    const float gradient = squashed_residual(lead, label) * squash * squash * squash +
                           kPlainShare * std::clamp(lead - label, -kOutlier, kOutlier);
    add_gradient(lead_optimiser_, gradient);
    add_hidden_gradient(gradient);
    learn_windows(gradient, rate);
    learn_volatility(std::abs(lead - label));
  }

  // An entry is seldom met twice in a batch, so it learns at once, by Adagrad.
  void learn_windows(float gradient, float rate) {
    constexpr float kTimes = 6.3F;
    for (int window = 0; window < kWindows; ++window) {
      float& squares = window_squares_[window][codes_[window]];
      squares += gradient * gradient;
      net_.windows[window][codes_[window]] -= kTimes * rate * gradient / std::sqrt(1 + squares);
    }
  }

  // Least squares on the logarithm of the residual's size, against the usual one. The hidden units do not
  // learn from it.
  void learn_volatility(float size) {
    constexpr float kSmallest = 0.04F, kLargest = 1, kPower = 0.9F, kFading = 1e-4F;
    const float logarithm = kPower * rough_log(std::min(size, kLargest) + kSmallest);
    weight_of_mean_ += 1 - kFading * weight_of_mean_;
    mean_logarithm_ += (logarithm - mean_logarithm_) / weight_of_mean_;
    add_gradient(volatility_optimiser_, result_of(net_.volatility) - (logarithm - mean_logarithm_));
  }

  void list_inputs(const train::Sample& sample) {
    const Side judged = opposite(sample.turn);
    size_ = 0;
    for (const Square man : SquaresOf(sample.waiting)) inputs_[size_++] = Net::kOwnMen + seen_by(judged, man);
    for (const Square man : SquaresOf(sample.mover)) inputs_[size_++] = Net::kEnemyMen + seen_by(judged, man);
    codes_ = {};
    for (int input = 0; input < size_; ++input) {
      add_digit(codes_, inputs_[input] % kSquares, inputs_[input] < Net::kEnemyMen ? kOwnDigit : kEnemyDigit);
    }
    for (int window = 0; window < kWindows; ++window) {
      __builtin_prefetch(&net_.windows[window][codes_[window]]);
      __builtin_prefetch(&window_squares_[window][codes_[window]]);
    }
    const Phases phases = phases_of(sample);
    inputs_[size_++] = Net::kDeadlinePhases + phases.deadline;
    inputs_[size_++] = Net::kLimitPhases + phases.limit;
  }

  static Eight* eights(FloatNet::Layer& layer) { return reinterpret_cast<Eight*>(layer.values.data()); }

  void activate() {
    for (int first = 0; first < kHidden / 8; first += kBlock) {
      Eight sums[kBlock] = {};
      for (int input = 0; input < size_; ++input) {
        const Eight* weights = eights(net_.hidden[inputs_[input]]) + first;
        for (int i = 0; i < kBlock; ++i) sums[i] += weights[i];
      }
      for (int i = 0; i < kBlock; ++i) {
        const Eight active = sums[i] > 0 ? sums[i] : Eight{};
        eights(active_)[first + i] = active;
        eights(squares_)[first + i] = active * active;
      }
    }
  }

  float result_of(const FloatNet::Head& head) const {
    float result = train::dot(squares_, head.output);
    for (int input = 0; input < size_; ++input) result += head.direct[inputs_[input]];
    return result;
  }

  void add_gradient(HeadOptimiser& head, float error) const {
    train::add_scaled(head.output.gradient(), error, squares_);
    for (int input = 0; input < size_; ++input) head.direct.gradient()[inputs_[input]] += error;
  }

  void add_hidden_gradient(float error) {
    for (int first = 0; first < kHidden / 8; first += kBlock) {
      Eight unit_gradients[kBlock];
      for (int i = 0; i < kBlock; ++i)
        unit_gradients[i] = 2 * error * eights(active_)[first + i] * eights(net_.lead.output)[first + i];
      for (int input = 0; input < size_; ++input) {
        Eight* gradients = eights(hidden_optimisers_[inputs_[input]].gradient()) + first;
        for (int i = 0; i < kBlock; ++i) gradients[i] += unit_gradients[i];
      }
    }
  }

  FloatNet net_{};
  std::array<train::Adam<kHidden>, Net::kInputs> hidden_optimisers_;
  HeadOptimiser lead_optimiser_;
  HeadOptimiser volatility_optimiser_;
  decltype(FloatNet::windows) window_squares_{};  // of the gradients so far
  FloatNet::Layer active_{};
  FloatNet::Layer squares_{};
  float mean_logarithm_ = 0;
  float weight_of_mean_ = 0;
  NetKind kind_;
  std::array<int, Net::kMostInputsOn> inputs_{};
  int size_ = 0;
  WindowCodes codes_{};
};

CORNERSTONE_END_HOT

template <CpuLevel level>
std::unique_ptr<train::Learner> LearnerBuild<level>::get(const Weights& start, bool is_fresh) {
  return std::make_unique<NetLearner>(start, is_fresh);
}

template struct LearnerBuild<kHotLevel>;

}  // namespace cornerstone::ugolki

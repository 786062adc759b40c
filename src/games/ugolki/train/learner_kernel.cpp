#include <algorithm>
#include <limits>
#include <memory>

#include "games/ugolki/train/float_net.h"
#include "games/ugolki/train/labels.h"
#include "simd/hot.h"
#include "train/adam.h"

namespace cornerstone::ugolki {
CORNERSTONE_BEGIN_HOT

class NetLearner final : public train::Learner {
 public:
  NetLearner(const Weights& start, bool is_fresh) : layout_(layout_judged_by(start.kind())) {
    if (is_fresh) {
      randomise(net_);
    } else {
      widen_into(net_, start.as<Net>());
    }
  }

  void learn(std::span<const train::Sample> batch, float learning_rate) override {
    constexpr float kFullRate = 6e-3F, kWeightDecay = 0.02F;
    const float rate = kFullRate * learning_rate;
    for (const train::Sample& sample : batch) backpropagate(sample, rate);
    for (int row = 0; row <= FloatNet::kOutput; ++row)
      optimisers_[row].step(net_.rows[row], rate, kWeightDecay, FloatNet::kLargestWeight);
    optimisers_.back().step(net_.rows.back(), rate, kWeightDecay, std::numeric_limits<float>::max());
  }

  Weights weights() const override { return rounded(net_, layout_); }

 private:
  static constexpr int kHidden = Net::kHidden;
  using Eight = float __attribute__((vector_size(32), may_alias));
  static constexpr int kBlock = 8;  // vectors that stay in registers together

  // Adds the sample's gradient to the batch's. A window's entry is seldom met twice in a batch, so it learns
  // at once.
  void backpropagate(const train::Sample& sample, float rate) {
    // Whether a lead is five moves or eight hardly matters, but the larger should still look better.
    constexpr float kPlainShare = 0.05F, kOutlier = 3;
    list_inputs(sample);
    const float lead = predict(), label = lead_in(sample);
    const float squash = squash_of(lead);
    const float gradient = squashed_residual(lead, label) * squash * squash * squash +
                           kPlainShare * std::clamp(lead - label, -kOutlier, kOutlier);
    add_gradient(gradient);
    for (int window = 0; window < kWindows; ++window) net_.windows[window][codes_[window]] -= rate * gradient;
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
    for (int window = 0; window < kWindows; ++window)
      __builtin_prefetch(&net_.windows[window][codes_[window]]);
    const Phases phases = phases_of(sample);
    inputs_[size_++] = Net::kDeadlinePhases + phases.deadline;
    inputs_[size_++] = Net::kLimitPhases + phases.limit;
  }

  static Eight* eights(FloatNet::Layer& layer) { return reinterpret_cast<Eight*>(layer.values.data()); }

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
        eights(optimisers_[FloatNet::kOutput].gradient())[first + i] += error * active * active;
        unit_gradients[i] = 2 * error * active * eights(net_.rows[FloatNet::kOutput])[first + i];
      }
      for (int input = 0; input < size_; ++input) {
        Eight* gradients = eights(optimisers_[inputs_[input]].gradient()) + first;
        for (int i = 0; i < kBlock; ++i) gradients[i] += unit_gradients[i];
      }
    }
    for (int input = 0; input < size_; ++input)
      optimisers_[FloatNet::kDirect].gradient()[inputs_[input]] += error;
  }

  FloatNet net_{};
  std::array<train::Adam<kHidden>, FloatNet::kDirect + 1> optimisers_;  // by row
  FloatNet::Layer active_{};
  const Layout& layout_;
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

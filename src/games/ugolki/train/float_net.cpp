#include "games/ugolki/train/float_net.h"

#include <algorithm>
#include <cmath>
#include <memory>
#include <vector>

#include "base/random.h"

namespace cornerstone::ugolki {
namespace {

constexpr float kFinestScale = 4096, kRoom = 32700;
constexpr float kSquareScale = 1 << 15;  // by which the net divides a unit's square

// The `scales` are those of the units' inputs, and `one` is that of the head's result.
void widen_head(FloatNet::Head& to, const Net::Head& from, const FloatNet::Layer& scales, float one) {
  for (int unit = 0; unit < Net::kHidden; ++unit)
    to.output[unit] =
        static_cast<float>(from.output[unit]) * scales[unit] * scales[unit] / (one * kSquareScale);
  for (int input = 0; input < Net::kInputs; ++input)
    to.direct[input] = static_cast<float>(from.direct[input]) / one;
}

void round_head(Net::Head& to, const FloatNet::Head& from, const FloatNet::Layer& scales, float one) {
  for (int unit = 0; unit < Net::kHidden; ++unit) {
    const float output = from.output[unit] * (one * kSquareScale / (scales[unit] * scales[unit]));
    to.output[unit] = static_cast<std::int16_t>(std::lround(std::clamp(output, -kRoom, kRoom)));
  }
  for (int input = 0; input < Net::kInputs; ++input)
    to.direct[input] = static_cast<std::int32_t>(std::lround(from.direct[input] * one));
}

// The farthest from zero that a hidden unit's sum can get.
float reach_of_unit(const FloatNet& net, int unit, int men) {
  float highest = 0, lowest = 0;
  for (const auto [first, size, on] :
       {std::array{Net::kOwnMen, kSquares, men}, std::array{Net::kEnemyMen, kSquares, men},
        std::array{Net::kDeadlinePhases, kToDeadline.size(), 1},
        std::array{Net::kLimitPhases, kToLimit.size(), 1}}) {
    std::vector<float> weights;
    for (int input = first; input < first + size; ++input) weights.push_back(net.hidden[input][unit]);
    std::ranges::sort(weights);
    for (int i = 0; i < on; ++i) lowest += weights[i], highest += weights[size - 1 - i];
  }
  return std::max(highest, -lowest);
}

}  // namespace

void randomise(FloatNet& net) {
  Random random(0);
  const auto fill = [&](FloatNet::Layer& row) {
    for (float& weight : row.values) weight = static_cast<float>(0.3 * (random.fraction() - 0.5));
  };
  for (FloatNet::Layer& row : net.hidden) fill(row);
  fill(net.lead.output);
}

void widen_into(FloatNet& to, const Net& from) {
  FloatNet::Layer scales;
  for (int unit = 0; unit < Net::kHidden; ++unit) {
    // Any scale gives the same net, but fitting would clip too large an output weight.
    const float output = std::max(std::abs(static_cast<float>(from.lead.output[unit])), 1.0F);
    scales[unit] =
        std::min(kFinestScale, std::sqrt(FloatNet::kLargestWeight * Net::kOneMove * kSquareScale / output));
    for (int input = 0; input < Net::kInputs; ++input)
      to.hidden[input][unit] = static_cast<float>(from.hidden[input][unit]) / scales[unit];
  }
  widen_head(to.lead, from.lead, scales, Net::kOneMove);
  widen_head(to.volatility, from.volatility, scales, Net::kOneNat);
  for (int window = 0; window < kWindows; ++window) {
    std::ranges::transform(from.windows[window], to.windows[window].begin(),
                           [](std::int8_t hundredths) { return static_cast<float>(hundredths) / 100; });
  }
}

Weights rounded(const FloatNet& net, NetKind kind) {
  const auto to = std::make_unique<Net>();
  FloatNet::Layer scales;
  for (int unit = 0; unit < Net::kHidden; ++unit) {
    scales[unit] = std::min(kFinestScale, kRoom / reach_of_unit(net, unit, layout_judged_by(kind).men()));
    for (int input = 0; input < Net::kInputs; ++input)
      to->hidden[input][unit] =
          static_cast<std::int16_t>(std::lround(net.hidden[input][unit] * scales[unit]));
  }
  round_head(to->lead, net.lead, scales, Net::kOneMove);
  round_head(to->volatility, net.volatility, scales, Net::kOneNat);
  for (int window = 0; window < kWindows; ++window) {
    std::ranges::transform(net.windows[window], to->windows[window].begin(), [](float moves) {
      return static_cast<std::int8_t>(std::clamp(std::lround(100 * moves), -127L, 127L));
    });
  }
  return Weights::copy_of(kind, *to);
}

}  // namespace cornerstone::ugolki

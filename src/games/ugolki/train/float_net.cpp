#include "games/ugolki/train/float_net.h"

#include <algorithm>
#include <cmath>
#include <memory>
#include <vector>

#include "base/random.h"

namespace cornerstone::ugolki {
namespace {

constexpr float kFinestScale = 4096;
// A unit's output weight is scaled by this, over the square of its inputs' scale.
constexpr float kOutputScale = float{Net::kOneMove} * (1 << 15);

// The farthest from zero that a hidden unit's sum can get.
float reach_of_unit(const FloatNet& net, int unit, int men) {
  float highest = 0, lowest = 0;
  for (const auto [first, size, on] :
       {std::array{Net::kOwnMen, kSquares, men}, std::array{Net::kEnemyMen, kSquares, men},
        std::array{Net::kDeadlinePhases, kToDeadline.size(), 1},
        std::array{Net::kLimitPhases, kToLimit.size(), 1}}) {
    std::vector<float> weights;
    for (int input = first; input < first + size; ++input) weights.push_back(net.rows[input][unit]);
    std::ranges::sort(weights);
    for (int i = 0; i < on; ++i) lowest += weights[i], highest += weights[size - 1 - i];
  }
  return std::max(highest, -lowest);
}

}  // namespace

void randomise(FloatNet& net) {
  Random random(0);
  for (int row = 0; row <= FloatNet::kOutput; ++row) {
    for (float& weight : net.rows[row].values) weight = static_cast<float>(0.3 * (random.fraction() - 0.5));
  }
}

void widen_into(FloatNet& to, const Net& from) {
  for (int unit = 0; unit < Net::kHidden; ++unit) {
    // Any scale gives the same net, but fitting would clip too large an output weight.
    const auto output = static_cast<float>(from.output[unit]);
    const float scale = std::min(
        kFinestScale, std::sqrt(FloatNet::kLargestWeight * kOutputScale / std::max(std::abs(output), 1.0F)));
    to.rows[FloatNet::kOutput][unit] = output * scale * scale / kOutputScale;
    for (int input = 0; input < Net::kInputs; ++input)
      to.rows[input][unit] = static_cast<float>(from.hidden[input][unit]) / scale;
  }
  for (int input = 0; input < Net::kInputs; ++input)
    to.rows[FloatNet::kDirect][input] = static_cast<float>(from.direct[input]) / Net::kOneMove;
  for (int window = 0; window < kWindows; ++window) {
    std::ranges::transform(from.windows[window], to.windows[window].begin(),
                           [](std::int8_t hundredths) { return static_cast<float>(hundredths) / 100; });
  }
}

Weights rounded(const FloatNet& net, const Layout& layout) {
  constexpr float kRoom = 32700;
  const auto to = std::make_unique<Net>();
  for (int unit = 0; unit < Net::kHidden; ++unit) {
    const float scale = std::min(kFinestScale, kRoom / reach_of_unit(net, unit, layout.men()));
    const float output = net.rows[FloatNet::kOutput][unit] * (kOutputScale / (scale * scale));
    to->output[unit] = static_cast<std::int16_t>(std::lround(std::clamp(output, -kRoom, kRoom)));
    for (int input = 0; input < Net::kInputs; ++input)
      to->hidden[input][unit] = static_cast<std::int16_t>(std::lround(net.rows[input][unit] * scale));
  }
  for (int input = 0; input < Net::kInputs; ++input) {
    to->direct[input] =
        static_cast<std::int32_t>(std::lround(net.rows[FloatNet::kDirect][input] * Net::kOneMove));
  }
  for (int window = 0; window < kWindows; ++window) {
    std::ranges::transform(net.windows[window], to->windows[window].begin(), [](float moves) {
      return static_cast<std::int8_t>(std::clamp(std::lround(100 * moves), -127L, 127L));
    });
  }
  return Weights::copy_of(layout.net, *to);
}

}  // namespace cornerstone::ugolki

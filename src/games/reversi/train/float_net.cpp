#include "games/reversi/train/float_net.h"

#include "base/random.h"

namespace cornerstone::reversi {

// Rows start at zero, so that one that is never seen says nothing. All heads start alike, and so stay akin.
void randomise(FloatNet& net) {
  constexpr float kFirstInput = 0.7F, kMostFirstWeight = 0.1F, kFirstBias = 0.3F, kFirstOutputWeight = 0.25F;
  Random random(0);
  net.rows.fill({});
  for (int empties = 0; empties < kSquares; ++empties)
    net.rows[row_layout::kEmpties + empties].values.fill(kFirstInput);
  FloatHead head{};
  for (int unit = 0; unit < kHidden; ++unit) {
    for (float& weight : head.weights[unit].values)
      weight = kMostFirstWeight * static_cast<float>(2 * random.fraction() - 1);
    head.biases[unit] = kFirstBias;
    head.output_weights[unit] = unit % 2 == 0 ? kFirstOutputWeight : -kFirstOutputWeight;
  }
  net.heads.fill(head);
}

void round_into(Net& rounded, const FloatNet& net) {
  rounded.design = Design::current;
  for (std::size_t row = 0; row < net.rows.size(); ++row) {
    for (int i = 0; i < kRowWidth; ++i)
      round_to(rounded.rows[row].values[i], kRowScale * net.rows[row].values[i]);
  }
  for (int index = 0; index < kHeads; ++index) {
    const FloatHead& head = net.heads[index];
    Head& target = rounded.heads[index];
    for (int unit = 0; unit < kHidden; ++unit) {
      for (int i = 0; i < kInputs; ++i) {
        round_to(weight_of(target, unit, i), kWeightScale * head.weights[unit][i]);
      }
      round_to(target.biases[unit], kHiddenScale * head.biases[unit] + 0.5F);  // the shift rounds down
      round_to(target.output_weights[unit], kOutputWeightScale * head.output_weights[unit]);
    }
  }
}

void widen_into(FloatNet& net, const Net& rounded) {
  for (std::size_t row = 0; row < net.rows.size(); ++row) {
    for (int i = 0; i < kRowWidth; ++i) net.rows[row][i] = rounded.rows[row].values[i] / kRowScale;
  }
  for (int index = 0; index < kHeads; ++index) {
    FloatHead& head = net.heads[index];
    const Head& source = rounded.heads[index];
    for (int unit = 0; unit < kHidden; ++unit) {
      for (int i = 0; i < kInputs; ++i) head.weights[unit][i] = weight_of(source, unit, i) / kWeightScale;
      head.biases[unit] = (static_cast<float>(source.biases[unit]) - 0.5F) / kHiddenScale;
      head.output_weights[unit] = static_cast<float>(source.output_weights[unit]) / kOutputWeightScale;
    }
  }
}

}  // namespace cornerstone::reversi

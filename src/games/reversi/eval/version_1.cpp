#include "games/reversi/eval/version_1.h"

#include <algorithm>

namespace cornerstone::reversi::version_1 {

void upgrade(reversi::Net& net, const Net& old) {
  net.design = Design::version_1;
  net.sigmas = old.sigmas;
  for (int row = 0; row < kRows; ++row) std::ranges::copy(old.rows[row], net.rows[row].values.begin());
  for (int index = 0; index < kHeads; ++index) {
    const Head& source = old.heads[index];
    reversi::Head& head = net.heads[index];
    std::ranges::copy(source.biases, head.biases.begin());
    std::ranges::copy(source.output_weights, head.output_weights.begin());
    for (int unit = 0; unit < kHidden; ++unit) {
      for (int input = 0; input < kInputs; ++input)
        weight_of(head, unit, new_input(input)) = source.weights[input / 4][unit][input % 4];
    }
  }
}

}  // namespace cornerstone::reversi::version_1

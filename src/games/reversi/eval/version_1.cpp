#include "games/reversi/eval/version_1.h"

#include <algorithm>

#include "games/reversi/eval/evaluate.h"

namespace cornerstone::reversi::version_1 {
namespace {

// Each side has two blocks in the view's quadrant, and `half` picks one.
int block_row(int first_row, Bitboard moves, int view, int half) {
  constexpr std::array<int, kViews> kFirstBlockOfView = {0, 1, 5, 4};
  const int block = kFirstBlockOfView[view] + 2 * half;
  moves >>= block / 2 * 16 + block % 2 * 4;
  return first_row + block * row_layout::kBlockFillings +
         static_cast<int>((moves & 0x0f) | (moves >> 4 & 0xf0));
}

}  // namespace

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

Judgement judge(const reversi::Net& net, Bitboard own, Bitboard enemy) {
  const Bitboard own_moves = playable_squares(own, enemy), enemy_moves = playable_squares(enemy, own);
  if (own_moves == 0) {
    const auto [score, volatility] = judge(net, enemy, own);
    return {-score, volatility};
  }
  Codes codes;
  codes.read(own, enemy);
  const Features features(codes, ~(own | enemy), own_moves, enemy_moves);
  Bytes inputs[kInputVectors];
  for (int view = 0; view < kViews; ++view) {
    // The sums saturate, so the order of the rows matters.
    Bytes sum[kVectorsInRow] = {};
    for (int i = 0; i < kBoardFeatures; ++i) add_row(sum, net.rows[features.board_row(i)]);
    for (int i = 0; i < kShapeCount; ++i) add_row(sum, net.rows[features.view_row(view, i)]);
    for (const int half : {0, 1})
      add_row(sum, net.rows[block_row(row_layout::kOwnBlocks, own_moves, view, half)]);
    for (const int half : {0, 1})
      add_row(sum, net.rows[block_row(row_layout::kEnemyBlocks, enemy_moves, view, half)]);
    add_row(sum, net.rows[features.view_row(view, kViewFeatures - 1)]);
    for (int part = 0; part < kVectorsInRow; ++part)
      inputs[view * kVectorsInRow + part] = greater_of(sum[part], Bytes{});
  }
  return run_later_layers(net, inputs, features.empties());
}

}  // namespace cornerstone::reversi::version_1

// The rows are sparse, so they learn from each sample at once. Each has its own learning rate (Adagrad),
// since some are seen a million times as often as others.
#include <algorithm>
#include <cmath>
#include <memory>
#include <utility>
#include <vector>

#include "games/reversi/search/board.h"
#include "games/reversi/train/head_learner.h"

namespace cornerstone::reversi {
CORNERSTONE_BEGIN_HOT

class NetLearner final : public train::Learner {
 public:
  NetLearner(const Weights& start, bool is_fresh) : start_(start), is_fresh_(is_fresh) {
    if (is_fresh) {
      randomise(net_);
    } else {
      widen_into(net_, start.as<Net>());
    }
  }

  void learn(std::span<const train::Sample> batch, float learning_rate) override {
    Example next = prepare(batch.front());
    for (const train::Sample& sample : batch.subspan(1))
      learn_from(std::exchange(next, prepare(sample)), learning_rate);
    learn_from(next, learning_rate);
  }

  Weights weights() const override {
    const auto rounded = std::make_unique<Net>(start_.as<Net>());
    round_into(*rounded, net_);
    if (is_fresh_) rounded->volatility = {};  // it read the old rows
    return Weights::copy_of(start_.kind(), *rounded);
  }

 private:
  static constexpr float kRowRate = 0.45F, kHeadRate = 0.004F;
  static constexpr float kFirstSquaredGradient = 3;  // keeps a rare row from learning one sample by heart
  static constexpr float kMostError = 8 * kDisc / kScoreScale;  // a larger one pulls no harder
  static constexpr float kLowestSum = INT8_MIN / kRowScale, kHighestSum = INT8_MAX / kRowScale;

  static constexpr int kFloatsInCacheLine = 16;

  struct Example {
    std::array<int, kBoardFeatures> board_rows;
    std::array<std::array<int, kViewFeatures>, kViews> view_rows;
    int head;
    float target;
  };

  // Also starts to fetch the rows, one step before they are needed.
  Example prepare(const train::Sample& sample) const {
    const Board board{sample.mover, sample.waiting};
    Codes codes;
    codes.read(board.own, board.enemy);
    const Features features(codes, board.empty(), moves_of(board), moves_of(board.after_pass()));
    Example example;
    example.head = features.empties() / kEmptiesPerHead;
    example.target = sample.score / kScoreScale;
    for (int i = 0; i < kBoardFeatures; ++i) example.board_rows[i] = features.board_row(i);
#pragma GCC unroll 4
    for (int view = 0; view < kViews; ++view) {
#pragma GCC unroll 32
      for (int i = 0; i < kViewFeatures; ++i) {
        const std::ptrdiff_t row = features.view_row(view, i);
        example.view_rows[view][i] = static_cast<int>(row);
        for (int value = 0; value < kRowWidth; value += kFloatsInCacheLine)
          __builtin_prefetch(&net_.rows[row].values[value], 0, 2);
        __builtin_prefetch(&squared_gradients_[row]);
      }
    }
    return example;
  }

  static constexpr int kRowVectors = kVectorsIn<FloatRow>;

  template <class Rows>
  void add_rows(FloatRow& sum, const FloatRow& start, const Rows& rows) const {
    FloatVector vectors[kRowVectors];
    for (int i = 0; i < kRowVectors; ++i) vectors[i] = vector_at(start, i);
    for (const int row : rows) {
      for (int i = 0; i < kRowVectors; ++i)
        vectors[i] = clamped(vectors[i] + vector_at(net_.rows[row], i), kLowestSum, kHighestSum);
    }
    for (int i = 0; i < kRowVectors; ++i) vector_at(sum, i) = vectors[i];
  }

  template <class Rows>
  void move_rows(const Rows& rows, const FloatRow& gradient, float learning_rate) {
    const float squared_gradient = dot(gradient, gradient);
    for (const int row : rows) {
      squared_gradients_[row] += squared_gradient;
      add_scaled(net_.rows[row], -learning_rate * kRowRate / std::sqrt(squared_gradients_[row]), gradient);
    }
  }

  void find_sums(const Example& example, FloatInputs& sums) const {
    FloatRow board, sum;
    add_rows(board, {}, example.board_rows);
    for (int view = 0; view < kViews; ++view) {
      add_rows(sum, board, example.view_rows[view]);
      for (int i = 0; i < kRowVectors; ++i)
        vector_at(sums, view * kRowVectors + i) = clamped(vector_at(sum, i), 0, kHighestSum);
    }
  }

  void learn_from(const Example& example, float learning_rate) {
    FloatInputs sums, inputs, gradients{};
    find_sums(example, sums);
    for (int i = 0; i < kVectorsIn<FloatInputs>; ++i) {
      const FloatVector sum = vector_at(sums, i);
      vector_at(inputs, i) = sum * sum * 0.5F;
    }
    FloatHead& head = net_.heads[example.head];
    HeadLearner& learner = learners_[example.head];
    const float error = std::clamp(learner.forward(head, inputs) - example.target, -kMostError, kMostError);
    learner.backward(head, inputs, error, learning_rate * kHeadRate, gradients);

    FloatRow board_gradient{}, view_gradient;
    for (int view = 0; view < kViews; ++view) {
      for (int i = 0; i < kRowVectors; ++i) {
        const FloatVector sum = vector_at(sums, view * kRowVectors + i);
        const FloatVector gradient = vector_at(gradients, view * kRowVectors + i) * sum;
        // A sum below zero has no effect, and a saturated one may only come down.
        vector_at(view_gradient, i) =
            (sum > 0) & ((sum < kHighestSum) | (gradient > 0)) ? gradient : FloatVector{};
      }
      add_scaled(board_gradient, 1, view_gradient);
      move_rows(example.view_rows[view], view_gradient, learning_rate);
    }
    move_rows(example.board_rows, board_gradient, learning_rate);
  }

  FloatNet net_;
  Weights start_;
  bool is_fresh_;
  std::vector<HeadLearner> learners_ = std::vector<HeadLearner>(kHeads);
  std::vector<float> squared_gradients_ = std::vector<float>(row_layout::kEnd, kFirstSquaredGradient);
};

CORNERSTONE_END_HOT

template <CpuLevel level>
std::unique_ptr<train::Learner> LearnerBuild<level>::get(const Weights& start, bool is_fresh) {
  return std::make_unique<NetLearner>(start, is_fresh);
}

template struct LearnerBuild<kHotLevel>;

}  // namespace cornerstone::reversi

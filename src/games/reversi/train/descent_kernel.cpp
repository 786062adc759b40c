// Fits the net one sample at a time. Each row has its own rate (Adagrad), since some are seen a million times
// as often as others.
#include <memory>
#include <utility>
#include <vector>

#include "base/random.h"
#include "base/symmetry.h"
#include "games/reversi/search/board.h"
#include "games/reversi/train/head_learner.h"

namespace cornerstone::reversi {
CORNERSTONE_BEGIN_HOT

class Descent {
 public:
  explicit Descent(FloatNet& net) : net_(net) {}

  void run(const Schedule& schedule) {
    Random random(schedule.seed);
    Example next = prepare(schedule.samples.front(), 0);
    for (std::uint64_t step = 1; step <= schedule.steps; ++step) {
      const Example example = std::exchange(
          next, prepare(schedule.samples[step % schedule.samples.size()], random.below(kSymmetries)));
      const double left = 1 - static_cast<double>(step) / static_cast<double>(schedule.steps);
      learn(example, schedule.pace * static_cast<float>(left));
    }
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
  Example prepare(const train::Sample& sample, Symmetry symmetry) const {
    const Board board{image_of(sample.mover, symmetry), image_of(sample.waiting, symmetry)};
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
  void move_rows(const Rows& rows, const FloatRow& gradient, float pace) {
    const float squared_gradient = dot(gradient, gradient);
    for (const int row : rows) {
      squared_gradients_[row] += squared_gradient;
      add_scaled(net_.rows[row], -pace * kRowRate / std::sqrt(squared_gradients_[row]), gradient);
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

  void learn(const Example& example, float pace) {
    FloatInputs sums, inputs, gradients{};
    find_sums(example, sums);
    for (int i = 0; i < kVectorsIn<FloatInputs>; ++i) {
      const FloatVector sum = vector_at(sums, i);
      vector_at(inputs, i) = sum * sum * 0.5F;
    }
    FloatHead& head = net_.heads[example.head];
    HeadLearner& learner = learners_[example.head];
    const float error = std::clamp(learner.forward(head, inputs) - example.target, -kMostError, kMostError);
    learner.backward(head, inputs, error, pace * kHeadRate, gradients);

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
      move_rows(example.view_rows[view], view_gradient, pace);
    }
    move_rows(example.board_rows, board_gradient, pace);
  }

  FloatNet& net_;
  std::vector<HeadLearner> learners_ = std::vector<HeadLearner>(kHeads);
  std::vector<float> squared_gradients_ = std::vector<float>(row_layout::kEnd, kFirstSquaredGradient);
};

CORNERSTONE_END_HOT

template <CpuLevel level>
void DescentBuild<level>::get(FloatNet& net, const Schedule& schedule) {
  Descent(net).run(schedule);
}

template struct DescentBuild<kHotLevel>;

}  // namespace cornerstone::reversi

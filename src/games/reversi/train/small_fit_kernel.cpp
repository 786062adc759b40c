// The terms are fitted by Adagrad. Toward the end they are rounded and frozen, the coarsest first, so that
// the finer ones make up for the rounding.
#include <algorithm>
#include <cmath>
#include <limits>
#include <memory>
#include <span>
#include <utility>
#include <vector>

#include "base/random.h"
#include "games/reversi/eval/evaluate.h"
#include "games/reversi/rules.h"
#include "games/reversi/search/board.h"
#include "games/reversi/train/head_learner.h"
#include "games/reversi/train/small_fit.h"

namespace cornerstone::reversi {
CORNERSTONE_BEGIN_HOT

// Positions such as a search meets: moves, good and bad, beside the line of a game between fair players.
inline std::vector<train::Sample> scored_positions(const Net& teacher, std::size_t wanted, Random& random) {
  constexpr int kMostOpeningPlies = 10, kRandomPercent = 3, kNoise = 2 * kDisc;
  std::vector<train::Sample> samples;
  while (samples.size() < wanted) {
    Board board = Board::of(ReversiRules().start());
    for (int random_plies = random.below(kMostOpeningPlies + 1);; --random_plies) {
      if (moves_of(board) == 0) board = board.after_pass();
      if (moves_of(board) == 0) break;
      const int noise = random_plies > 0 || random.chance(kRandomPercent) ? 1000 * kDisc : kNoise;
      std::pair<int, Board> best{std::numeric_limits<int>::max(), {}};
      for (const Square square : SquaresOf(moves_of(board))) {
        const Board child = after(board, square);
        const int score = estimate(teacher, child.own, child.enemy), blurred = score + random.below(noise);
        if (blurred < best.first) best = {blurred, child};
        if (moves_of(child) != 0) samples.push_back(train::Sample::of(child.position(), score));
      }
      board = best.second;
    }
  }
  random.shuffle(samples);
  return samples;
}

class SmallFit {
 public:
  SmallFit() {
    std::vector<int> used(row_layout::kEnd);
    for (const small_net::Table& table : small_net::tables()) {
      const int first = static_cast<int>(blocks_.size()), size = table.width / kBlock;
      first_blocks_.push_back(first);
      blocks_.resize(first + table.terms() * size);
      for (int row = 0; row < table.rows; ++row) {
        terms_of_rows_[table.first_row + row][used[table.first_row + row]++] = {
            static_cast<unsigned>(first + table.term_for(row) * size), static_cast<unsigned>(size)};
      }
    }
    squared_gradients_.resize(blocks_.size(), kFirstSquaredGradient);
    steps_.resize(blocks_.size());
    const auto start = std::make_unique<FloatNet>();
    randomise(*start);
    heads_.assign(kHeads / kHeadsAlike, start->heads.front());
    for (int row = row_layout::kEmpties; row < row_layout::kEmpties + kSquares; ++row)
      reinterpret_cast<FloatRow&>(blocks_[terms_of_rows_[row][0].block]) = start->rows[row];
  }

  // The rate goes from the first to the last. Gives the root mean square error.
  double learn(std::span<const train::Sample> samples, float first_rate, float last_rate) {
    double squares = 0;
    std::array<Example, 2> examples;
    prepare(examples[0], samples[0]);
    for (std::size_t i = 0; i < samples.size(); ++i) {
      prepare(examples[(i + 1) % 2], samples[(i + 1) % samples.size()]);
      for (const auto& view : examples[(i + 1) % 2].views) prefetch(view);
      const float done = static_cast<float>(i) / static_cast<float>(samples.size());
      const float error = learn(examples[i % 2], first_rate + done * (last_rate - first_rate));
      squares += error * error;
    }
    return kScoreScale * std::sqrt(squares / static_cast<double>(samples.size()));
  }

  // Each term's rounding should add the same error, and as little as the size allows.
  void choose_steps(std::size_t bytes, Net& student) {
    constexpr int kBisections = 12;
    round_heads(student);
    float fine = 1, coarse = 1e5F;
    for (int i = 0; i < kBisections; ++i) {
      const float middle = std::sqrt(fine * coarse);
      set_steps(middle);
      (small_net::pack(rounded_terms(), student).size() > bytes ? fine : coarse) = middle;
    }
    set_steps(coarse);
  }

  // Those that have this step or a coarser one.
  void freeze_terms(int finest_step) {
    for_each_term([&](std::size_t /*table*/, int /*term*/, int block, int width) {
      if (steps_[block] < finest_step) return;
      squared_gradients_[block] = std::numeric_limits<float>::infinity();
      for (int i = 0; i < width; ++i)
        value_at(block, i) =
            static_cast<float>(multiple_at(block, i) * small_net::kSteps[steps_[block]]) / kRowScale;
    });
  }

  std::vector<small_net::Terms> rounded_terms() {
    std::vector<small_net::Terms> all(small_net::tables().begin(), small_net::tables().end());
    for_each_term([&](std::size_t table, int term, int block, int width) {
      for (int i = 0; i < width; ++i) {
        const std::int8_t multiple = all[table].multiples[term * width + i] = multiple_at(block, i);
        if (multiple != 0) all[table].steps[term] = steps_[block];
      }
    });
    return all;
  }

  void round_heads(Net& student) const {
    const auto net = std::make_unique<FloatNet>();
    for (int i = 0; i < kHeads; ++i) net->heads[i] = heads_[i / kHeadsAlike];
    round_into(student, *net);
  }

 private:
  static constexpr int kBlock = small_net::kNarrowestTerm;  // floats, of which a term has a whole number
  static constexpr int kMostTerms = small_net::kMostTerms;
  static constexpr int kHeadsAlike = 2;  // neighbours share their weights, which halves their bytes
  static constexpr float kTermRate = 0.25F, kHeadRate = 0.004F;
  static constexpr float kFirstSquaredGradient = 3;
  static constexpr float kMostError = 8 * kDisc / kScoreScale;
  static constexpr float kHighestSum = INT8_MAX / kRowScale;
  using Block = Floats<kBlock>;
  static constexpr int kBlockVectors = kVectorsIn<Block>, kRowVectors = kVectorsIn<FloatRow>;

  struct Term {
    unsigned block : 28;
    unsigned size : 4;  // in blocks
  };

  using Terms = std::array<Term, kMostTerms>;  // of one row; those that are not used have no size

  struct Example {
    std::array<Terms, kBoardFeatures> board;
    std::array<std::array<Terms, kViewFeatures>, kViews> views;
    int head;
    float target;
  };

  template <class Action>
  void for_each_term(Action action) {
    for (std::size_t index = 0; index < first_blocks_.size(); ++index) {
      const small_net::Table& table = small_net::tables()[index];
      for (int term = 0, terms = table.terms(); term < terms; ++term)
        action(index, term, first_blocks_[index] + term * table.width / kBlock, table.width);
    }
  }

  float& value_at(int block, int index) { return blocks_[block + index / kBlock][index % kBlock]; }

  // It leans toward zero, which takes the fewest bits.
  std::int8_t multiple_at(int block, int index) {
    constexpr float kLean = 0.1F;
    const float exact =
        kRowScale * value_at(block, index) / static_cast<float>(small_net::kSteps[steps_[block]]);
    std::int8_t multiple = 0;
    round_to(multiple, exact - std::copysign(kLean, exact));
    return multiple;
  }

  void set_steps(float coarseness) {
    for (std::size_t block = 0; block < blocks_.size(); ++block) {
      const float wanted = coarseness / std::sqrt(squared_gradients_[block] - kFirstSquaredGradient + 1e-6F);
      std::uint8_t& step = steps_[block] = 1;
      while (step + 1U < small_net::kSteps.size() &&
             static_cast<float>(small_net::kSteps[step + 1]) <= wanted)
        ++step;
    }
  }

  void prepare(Example& example, const train::Sample& sample) const {
    const Board board{sample.mover, sample.waiting};
    Codes codes;
    codes.read(board.own, board.enemy);
    const Features features(codes, board.empty(), moves_of(board), moves_of(board.after_pass()));
    example.head = features.empties() / kEmptiesPerHead / kHeadsAlike;
    example.target = sample.score / kScoreScale;
    for (int i = 0; i < kBoardFeatures; ++i) example.board[i] = terms_of_rows_[features.board_row(i)];
#pragma GCC unroll 4
    for (int view = 0; view < kViews; ++view) {
#pragma GCC unroll 32
      for (int i = 0; i < kViewFeatures; ++i)
        example.views[view][i] = terms_of_rows_[features.view_row(view, i)];
    }
  }

  void prefetch(std::span<const Terms> rows) const {
    for (const Terms& terms : rows) {
#pragma GCC unroll 4
      for (const Term term : terms) {
        __builtin_prefetch(&blocks_[term.block]);
        __builtin_prefetch(&squared_gradients_[term.block]);
      }
    }
  }

  FloatRow with_terms(const FloatRow& start, std::span<const Terms> rows) const {
    FloatRow sum = start;
    for (const Terms& terms : rows) {
#pragma GCC unroll 4
      for (const Term term : terms) {
#pragma GCC unroll 16
        for (int i = 0; i < kRowVectors; ++i) {
          if (i < term.size * kBlockVectors) vector_at(sum, i) += vector_at(blocks_[term.block], i);
        }
      }
    }
    return sum;
  }

  // All the rates are found first, so that their waits for memory overlap.
  void move_terms(std::span<const Terms> rows, const FloatRow& given, float rate) {
    const FloatRow gradient = given;  // a copy, which the stores below cannot touch, stays in registers
    const float squared_gradient = dot(gradient, gradient);
    Block* const blocks = blocks_.data();
    float* const squared_gradients = squared_gradients_.data();
    std::array<std::array<float, kMostTerms>, kViewFeatures> sums, factors;
    for (std::size_t row = 0; row < rows.size(); ++row) {
#pragma GCC unroll 4
      for (int i = 0; i < kMostTerms; ++i)
        sums[row][i] = squared_gradients[rows[row][i].block] + squared_gradient;
    }
    for (std::size_t row = 0; row < rows.size(); ++row) {
      for (int i = 0; i < kMostTerms; ++i) factors[row][i] = -rate * kTermRate / std::sqrt(sums[row][i]);
    }
    for (std::size_t row = 0; row < rows.size(); ++row) {
#pragma GCC unroll 4
      for (int place = 0; place < kMostTerms; ++place) {
        const Term term = rows[row][place];
        if (term.size == 0) break;
        const float factor = factors[row][place];
        squared_gradients[term.block] = sums[row][place];
#pragma GCC unroll 16
        for (int i = 0; i < kRowVectors; ++i) {
          if (i < term.size * kBlockVectors)
            vector_at(blocks[term.block], i) += factor * vector_at(gradient, i);
        }
      }
    }
  }

  // Gives the error.
  float learn(const Example& example, float rate) {
    FloatInputs sums, inputs, gradients{};
    const FloatRow board = with_terms({}, example.board);
    for (int view = 0; view < kViews; ++view) {
      const FloatRow row = with_terms(board, example.views[view]);
      for (int i = 0; i < kRowVectors; ++i) {
        const FloatVector sum = vector_at(sums, view * kRowVectors + i) =
            clamped(vector_at(row, i), 0, kHighestSum);
        vector_at(inputs, view * kRowVectors + i) = sum * sum * 0.5F;
      }
    }
    FloatHead& head = heads_[example.head];
    HeadLearner& learner = learners_[example.head];
    const float error = learner.forward(head, inputs) - example.target;
    learner.backward(head, inputs, std::clamp(error, -kMostError, kMostError), rate * kHeadRate, gradients);

    FloatRow board_gradient{}, view_gradient;
    for (int view = 0; view < kViews; ++view) {
      for (int i = 0; i < kRowVectors; ++i) {
        const FloatVector sum = vector_at(sums, view * kRowVectors + i);
        const FloatVector gradient = vector_at(gradients, view * kRowVectors + i) * sum;
        vector_at(view_gradient, i) = ((sum < kHighestSum) | (gradient > 0)) ? gradient : FloatVector{};
      }
      add_scaled(board_gradient, 1, view_gradient);
      move_terms(example.views[view], view_gradient, rate);
    }
    move_terms(example.board, board_gradient, rate);
    return error;
  }

  std::vector<Block> blocks_;
  std::vector<int> first_blocks_;  // of each table
  std::vector<Terms> terms_of_rows_{row_layout::kEnd};
  // These two are kept at a term's first block.
  std::vector<float> squared_gradients_;
  std::vector<std::uint8_t> steps_;
  std::vector<FloatHead> heads_;
  std::vector<HeadLearner> learners_ = std::vector<HeadLearner>(kHeads / kHeadsAlike);
};

CORNERSTONE_END_HOT

template <CpuLevel level>
std::vector<small_net::Terms> SmallFitBuild<level>::get(const Net& teacher,
                                                        const train::DistilSettings& settings, Net& student) {
  constexpr std::size_t kBatch = 1'000'000;
  const int batches = settings.million_positions, first_rounded = batches * 2 / 3,
            steps = small_net::kSteps.size();
  const auto rate_at = [&](int batch) { return 1 - static_cast<float>(batch) / static_cast<float>(batches); };
  Random random(1);
  SmallFit fit;
  for (int batch = 0; batch < batches; ++batch) {
    if (batch == first_rounded) fit.choose_steps(std::size_t{1000} * settings.kilobytes, student);
    if (batch >= first_rounded)
      fit.freeze_terms(steps - 1 - (steps - 2) * (batch - first_rounded) / (batches - first_rounded));
    settings.on_progress(
        batch + 1, fit.learn(scored_positions(teacher, kBatch, random), rate_at(batch), rate_at(batch + 1)));
  }
  fit.round_heads(student);
  return fit.rounded_terms();
}

template struct SmallFitBuild<kHotLevel>;

}  // namespace cornerstone::reversi

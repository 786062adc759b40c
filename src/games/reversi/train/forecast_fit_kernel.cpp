// Solves are dear, so most samples only teach the score and its sharpness, from the large net. The rows learn
// by Adagrad, and the rest by Adam.
#include <algorithm>
#include <array>
#include <cmath>
#include <memory>
#include <span>
#include <utility>
#include <vector>

#include "games/reversi/train/float_net.h"
#include "games/reversi/train/forecast_fit.h"
#include "games/reversi/train/proof_samples.h"
#include "train/adam.h"

namespace cornerstone::reversi {
CORNERSTONE_BEGIN_HOT

class ForecastFit : public AlignedByHand {
 public:
  ForecastFit() {
    Random random(1);
    const auto noise = [&](float most) { return most * static_cast<float>(2 * random.fraction() - 1); };
    for (int row = 0; row < row_layout::kOwnBlocks; ++row) {
      for (float& value : rows_[row].values) value = noise(0.1F) + (row < kSquares ? 0.35F : 0);
    }
    for (int unit = 0; unit < kUnits; ++unit) {
      for (int i = 0; i < kWidth; ++i) {
        const float lean = unit == ForecastNet::kScoreUnit && i < kWidth * 3 / 4 ? 0.3F : 0;
        const float weight = noise(0.15F) + (i % 2 == 0 ? -lean : lean);
        for (auto& stage : weights_) stage[unit].values[i] = weight;
      }
    }
    for (int unit = ForecastNet::kFirstHidden; unit < kUnits; ++unit) {
      by_lead_.values[unit] = noise(1);
      by_sharp_lead_.values[unit] = noise(1);
      by_threshold_.values[unit] = noise(0.3F);
      for (auto& output : outputs_) output.values[unit] = noise(0.2F);
    }
    by_sharp_lead_.values[ForecastNet::kFirstOutput + kOdds] = 3;
    for (int empties = 0; empties <= ForecastNet::kMostEmpties; ++empties) {
      for (const int cost : {kWinCost, kLossCost})
        biases_[empties].values[ForecastNet::kFirstOutput + cost] =
            0.3F * static_cast<float>(empties) - 0.75F;
    }
  }

  // The rate goes from the first to the last. Gives the root mean square error of the costs, in hundredths.
  double learn(std::span<const ProofSample> samples, float first_rate, float last_rate) {
    constexpr std::size_t kBatch = 512;
    squared_errors_ = 0;
    solved_ = 0;
    Example next = prepare(samples[0]);
    for (std::size_t i = 0; i < samples.size(); ++i) {
      const float rate =
          std::lerp(first_rate, last_rate, static_cast<float>(i) / static_cast<float>(samples.size()));
      learn_from(std::exchange(next, prepare(samples[(i + 1) % samples.size()])), samples[i], rate);
      if ((i + 1) % kBatch == 0) step(rate * kDenseRate);
    }
    return 100 * std::sqrt(squared_errors_ / solved_);
  }

  std::unique_ptr<ForecastNet> rounded() const {
    auto net = std::make_unique<ForecastNet>();
    for (int row = 0; row < ForecastNet::kRows; ++row) {
      for (int i = 0; i < kWidth; ++i) round_to(net->rows[row][i], ForecastNet::kScale * rows_[row][i]);
    }
    for (int stage = 0; stage < ForecastNet::kStages; ++stage) {
      for (int unit = 0; unit < kUnits; ++unit) {
        for (int i = 0; i < kWidth; ++i)
          round_to(net->weights[stage][i / 4][unit][i % 4],
                   ForecastNet::kScale * weights_[stage][unit].values[i]);
      }
    }
    for (std::size_t empties = 0; empties < biases_.size(); ++empties)
      net->biases[empties] = biases_[empties].values.values;
    net->by_lead = by_lead_.values.values;
    net->by_sharp_lead = by_sharp_lead_.values.values;
    net->by_threshold = by_threshold_.values.values;
    for (int unit = ForecastNet::kFirstHidden; unit < kUnits; ++unit) {
      for (int i = 0; i < kOutputs; ++i)
        net->outputs[unit - ForecastNet::kFirstHidden][i] = outputs_[i].values[unit];
    }
    net->is_fitted = 1;
    return net;
  }

 private:
  static constexpr int kWidth = ForecastNet::kWidth, kUnits = ForecastNet::kUnits, kOutputs = 3;
  static constexpr float kRowRate = 0.03F, kDenseRate = 0.002F;
  static constexpr float kHighestByte = INT8_MAX / ForecastNet::kScale;
  static constexpr float kPullFromSaturation = 0.3F;

  using Row = Floats<kWidth>;
  using Units = Floats<kUnits>;
  static constexpr int kRowVectors = train::kVectorsIn<Row>;

  template <int kSize>
  struct Dense {
    Floats<kSize> values{};
    train::Adam<kSize> adam;

    void step(float rate, float limit = ForecastNet::kMostNumber) { adam.step(values, rate, 0, limit); }
  };

  struct Example {
    std::array<int, kBoardFeatures> board_rows;
    std::array<std::array<int, ForecastNet::kTables.size()>, kViews> view_rows;
    int empties;
  };

  // The loss's gradient at the units, and at the lead that two of them make.
  struct Gradients {
    Units units{};
    float lead = 0, sharp_lead = 0;
  };

  // Also starts to fetch the rows, one step before they are needed.
  Example prepare(const ProofSample& sample) const {
    const Board board = sample.board;
    Codes codes;
    codes.read(board.own, board.enemy);
    const Features features(codes, board.empty(), moves_of(board), moves_of(board.after_pass()));
    Example example;
    example.empties = features.empties();
    for (int i = 0; i < kBoardFeatures; ++i) example.board_rows[i] = features.board_row(i);
#pragma GCC unroll 4
    for (int view = 0; view < kViews; ++view) {
#pragma GCC unroll 16
      for (std::size_t i = 0; i < ForecastNet::kTables.size(); ++i) {
        const std::ptrdiff_t row = forecast_row(features, view, ForecastNet::kTables[i]);
        example.view_rows[view][i] = static_cast<int>(row);
        __builtin_prefetch(&rows_[row].values.front());
        __builtin_prefetch(&rows_[row].values.back());
      }
    }
    return example;
  }

  Row with_rows(const Row& start, std::span<const int> rows) const {
    Row sum = start;
    for (const int row : rows) train::add_scaled(sum, 1, rows_[row]);
    return sum;
  }

  void move_rows(std::span<const int> rows, const Row& gradient, float rate) {
    constexpr float kKept = 0.9999F;  // so that the commonest rows go on learning
    const float squared_gradient = train::dot(gradient, gradient) / kWidth;
    for (const int row : rows) {
      squared_gradients_[row] = kKept * squared_gradients_[row] + squared_gradient;
      const float factor = -rate * kRowRate / std::sqrt(squared_gradients_[row] + 0.01F);
      for (int i = 0; i < kRowVectors; ++i) {
        FloatVector& values = train::vector_at(rows_[row], i);
        values = clamped(values + factor * train::vector_at(gradient, i), -kHighestByte, kHighestByte);
      }
    }
  }

  // The answer has the logistic loss, and the cost a squared one. Larger endgames are rarer, and count more.
  Gradients learn_proof(const Units& before_lead, const Lead& lead, const ProofSample& sample, int empties) {
    Units units = before_lead;
    train::add_scaled(units, lead.plain, by_lead_.values);
    train::add_scaled(units, lead.sharp, by_sharp_lead_.values);
    train::add_scaled(units, lead.threshold, by_threshold_.values);
    Units hidden{};
    for (int unit = ForecastNet::kFirstHidden; unit < kUnits; ++unit)
      hidden[unit] = std::max(units[unit], 0.0F);

    const float weight = Lead::kPerUnit * std::clamp(1 + 0.4F * static_cast<float>(empties - 12), 1.0F, 4.0F);
    Gradients gradients;
    for (const int output : {kOdds, sample.is_win ? kWinCost : kLossCost}) {
      const int own_unit = ForecastNet::kFirstOutput + output;
      const float value = Lead::kPerUnit * (units[own_unit] + train::dot(hidden, outputs_[output].values));
      const float error =
          output == kOdds ? 1 / (1 + rough_exp(std::min(-value, kSurestOdds))) - (sample.is_win ? 1.0F : 0.0F)
                          : value - from_hundredths(sample.cost);
      const float gradient = weight * (output == kOdds ? error : 0.7F * std::clamp(error, -2.0F, 1.5F));
      if (output != kOdds) squared_errors_ += error * error;
      gradients.units[own_unit] = gradient;
      for (int unit = ForecastNet::kFirstHidden; unit < kUnits; ++unit)
        gradients.units[unit] += hidden[unit] > 0 ? gradient * outputs_[output].values[unit] : 0;
      train::add_scaled(outputs_[output].adam.gradient(), gradient, hidden);
    }
    ++solved_;
    train::add_scaled(by_lead_.adam.gradient(), lead.plain, gradients.units);
    train::add_scaled(by_sharp_lead_.adam.gradient(), lead.sharp, gradients.units);
    train::add_scaled(by_threshold_.adam.gradient(), lead.threshold, gradients.units);
    gradients.lead = train::dot(gradients.units, by_lead_.values);
    gradients.sharp_lead = train::dot(gradients.units, by_sharp_lead_.values);
    return gradients;
  }

  // The large net's score counts most near the threshold, and the less the more volatile it is.
  static void add_judgement(Gradients& gradients, const Units& units, const Lead& lead,
                            const ProofSample& sample) {
    const float unsureness = static_cast<float>(sample.volatility) / kUsualVolatility, sigma = unsureness / 4;
    const float wanted =
        static_cast<float>(sample.score) / (kDisc * ForecastNet::kDiscsInLead) - lead.threshold;
    const float weight = 0.3F + 0.7F / (1 + 1.8F * wanted * wanted);
    gradients.units[ForecastNet::kScoreUnit] =
        Lead::kPerUnit * (gradients.lead + gradients.sharp_lead * lead.sharpness +
                          weight * std::clamp((lead.plain - wanted) / sigma, -1.5F, 1.5F) / sigma);
    gradients.units[ForecastNet::kSharpnessUnit] =
        gradients.sharp_lead * lead.sharp +
        3 * weight * (units[ForecastNet::kSharpnessUnit] + rough_log(unsureness));
  }

  // Gives the gradient at the inputs.
  Row learn_units(const Row& inputs, const ProofSample& sample, int empties) {
    auto& weights = weights_[ForecastNet::stage_of(empties)];
    const int used = sample.cost != 0 ? kUnits : ForecastNet::kSharpnessUnit + 1;
    Units units = biases_[empties].values;
    for (int unit = 0; unit < used; ++unit) units[unit] += train::dot(weights[unit].values, inputs);
    const Lead lead(units[ForecastNet::kScoreUnit], units[ForecastNet::kSharpnessUnit], sample.threshold);
    Gradients gradients = sample.cost != 0 ? learn_proof(units, lead, sample, empties) : Gradients{};
    add_judgement(gradients, units, lead, sample);

    train::add_scaled(biases_[empties].adam.gradient(), 1, gradients.units);
    Row at_inputs{};
    for (int unit = 0; unit < used; ++unit) {
      train::add_scaled(weights[unit].adam.gradient(), gradients.units[unit], inputs);
      train::add_scaled(at_inputs, gradients.units[unit], weights[unit].values);
    }
    return at_inputs;
  }

  void learn_from(const Example& example, const ProofSample& sample, float rate) {
    const Row board = with_rows({}, example.board_rows);
    std::array<Row, kViews> sums;
    Row inputs{};
    for (int view = 0; view < kViews; ++view) {
      sums[view] = with_rows(board, example.view_rows[view]);
      for (int i = 0; i < kRowVectors; ++i) {
        FloatVector &sum = train::vector_at(sums[view], i), &input = train::vector_at(inputs, i);
        sum = clamped(sum, 0, kHighestByte);
        input = clamped(input + sum * sum * 0.5F, 0, kHighestByte);
      }
    }
    const Row at_inputs = learn_units(inputs, sample, example.empties);

    Row board_gradient{}, view_gradient;
    for (int view = 0; view < kViews; ++view) {
      for (int i = 0; i < kRowVectors; ++i) {
        const FloatVector sum = train::vector_at(sums[view], i), pull = FloatVector{} + kPullFromSaturation;
        const FloatVector at_input =
            train::vector_at(inputs, i) < kHighestByte ? train::vector_at(at_inputs, i) : pull;
        train::vector_at(view_gradient, i) = sum < kHighestByte ? at_input * sum : pull;
      }
      train::add_scaled(board_gradient, 1, view_gradient);
      move_rows(example.view_rows[view], view_gradient, rate);
    }
    move_rows(example.board_rows, board_gradient, rate);
  }

  void step(float rate) {
    for (auto& stage : weights_) {
      for (Dense<kWidth>& unit : stage) unit.step(rate, kMostHiddenWeight / ForecastNet::kScale);
    }
    for (Dense<kUnits>& biases : biases_) biases.step(rate);
    for (Dense<kUnits>& output : outputs_) output.step(rate);
    for (Dense<kUnits>* weights : {&by_lead_, &by_sharp_lead_, &by_threshold_}) weights->step(rate);
  }

  std::array<Row, ForecastNet::kRows> rows_{};
  std::array<float, ForecastNet::kRows> squared_gradients_{};
  std::array<std::array<Dense<kWidth>, kUnits>, ForecastNet::kStages> weights_;
  std::array<Dense<kUnits>, ForecastNet::kMostEmpties + 1> biases_;
  Dense<kUnits> by_lead_, by_sharp_lead_, by_threshold_;
  std::array<Dense<kUnits>, kOutputs> outputs_;
  double squared_errors_ = 0;
  int solved_ = 0;
};

CORNERSTONE_END_HOT

// The solves take about as long as the fit, so each is half of the progress.
template <CpuLevel level>
std::unique_ptr<ForecastNet> ForecastFitBuild<level>::get(const Weights& teacher,
                                                          const train::DistilSettings& settings) {
  constexpr std::size_t kBatch = 1'000'000, kSolvedInBatch = 200'000, kSolvesForBatch = 40'000;
  const int batches = settings.million_positions;
  const auto sampler = std::make_unique<ProofSampler>(teacher);
  std::vector<ProofSample> solved, samples;
  for (int batch = 0; batch < batches; ++batch) {
    sampler->add_to(solved, kSolvesForBatch, true);
    settings.on_progress(batch / 2, 0);
  }

  const auto rate_at = [&](int batch) { return 1 - static_cast<float>(batch) / static_cast<float>(batches); };
  const auto fit = std::make_unique<ForecastFit>();
  Random random(1);
  for (int batch = 0; batch < batches; ++batch) {
    samples.clear();
    sampler->add_to(samples, kBatch - kSolvedInBatch, false);
    for (std::size_t i = 0; i < kSolvedInBatch; ++i) {
      // The views cover the turns of the board, but not its mirror image.
      Board& board = samples.emplace_back(random.pick(solved)).board;
      if (random.chance(50)) board = {mirror_ranks(board.own), mirror_ranks(board.enemy)};
    }
    random.shuffle(samples);
    settings.on_progress((batches + batch + 1) / 2, fit->learn(samples, rate_at(batch), rate_at(batch + 1)));
  }
  return fit->rounded();
}

template struct ForecastFitBuild<kHotLevel>;

}  // namespace cornerstone::reversi

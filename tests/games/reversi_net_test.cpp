// Reversi's net: its features, its built-in weights, and its training.
#include "base/random.h"
#include "games/reversi/eval/evaluate.h"
#include "games/reversi/rules.h"
#include "games/reversi/train/calibration.h"
#include "games/reversi/train/float_net.h"
#include "games/reversi/train/labeller.h"
#include "games/reversi/train/self_play.h"
#include "games/reversi/train/volatility_fit.h"
#include "support/catch.h"

namespace cornerstone::reversi {
namespace {

std::vector<train::Sample> self_play(int games, std::uint64_t seed, int depth = 2) {
  return from_active_level<SelfPlayBuild>(Weights::embedded(reversi::kNet).as<Net>(),
                                          Effort{.depth = depth, .solved_empties = 8, .lambda = 0.7}, games,
                                          seed);
}

std::unique_ptr<Net> fitted_to(std::vector<train::Sample> samples, std::uint64_t steps) {
  const auto net = std::make_unique<FloatNet>();
  randomise(*net, 1);
  Random(1).shuffle(samples);
  from_active_level<DescentBuild>(*net, Schedule{samples, steps, 1, 1});
  auto rounded = std::make_unique<Net>();
  round_into(*rounded, *net);
  return rounded;
}

Judgement judgement_of(const Net& net, const train::Sample& sample) {
  Codes codes;
  codes.read(sample.mover, sample.waiting);
  return judge(net, codes, sample.mover, sample.waiting, playable_squares(sample.mover, sample.waiting),
               playable_squares(sample.waiting, sample.mover));
}

struct Mean {
  void add(double value) {
    sum += value;
    ++count;
  }
  double value() const { return sum / count; }

  double sum = 0;
  int count = 0;
};

TEST_CASE("Updated codes equal those read afresh") {
  const ReversiRules rules;
  Random random(1);
  for (int game = 0; game < 50; ++game) {
    Position position = rules.start();
    Codes codes, updated;
    codes.read(position.mover, position.waiting);
    while (!rules.outcome(position).is_over()) {
      const Move move = random.pick(rules.legal_moves(position));
      if (move.is_pass()) {
        updated.follow_pass(codes);
      } else {
        updated.follow_move(codes, move.to, flips_of(position.mover, position.waiting, move.to));
      }
      position = rules.after(position, move);
      codes.read(position.mover, position.waiting);
      REQUIRE(updated.patterns.codes == codes.patterns.codes);
      REQUIRE(updated.openness.codes == codes.openness.codes);
    }
  }
}

TEST_CASE("The extreme fillings of each shape stay within its own rows") {
  constexpr Bitboard kAll = ~Bitboard{0};
  Codes all_enemy, all_own, all_empty;
  all_enemy.read(0, kAll);
  all_own.read(kAll, 0);
  all_empty.read(0, 0);
  const Features least(all_enemy, 0, 0, 0), most(all_own, 0, 0, 0), most_access(all_empty, kAll, kAll, kAll);
  for (int view = 0; view < kViews; ++view) {
    std::ptrdiff_t next_row = row_layout::kPatterns;
    for (int shape = 0; shape < kShapeCount + kAccessShapeCount; ++shape) {
      CHECK(least.view_row(view, shape) == next_row);
      next_row = (shape < kShapeCount ? most : most_access).view_row(view, shape) + 1;
    }
    CHECK(next_row == row_layout::kEnd);
  }
}

TEST_CASE("The built-in weights are whole, calibrated, and predict their own play") {
  const Weights weights = Weights::parse(Weights::embedded(reversi::kNet).file_content());
  const Net& net = weights.as<Net>();
  CHECK(error_on(net, self_play(30, 1)) < 5 * kDisc);
  for (int empties = 12; empties < kSquares; ++empties) {
    CHECK(net.sigmas.endgame[empties] > kDisc);
    CHECK(net.sigmas.endgame[empties] < 10 * kDisc);
  }
}

TEST_CASE("The built-in net's scores do not swing with the depth's parity") {
  const auto labeller = std::make_unique<Labeller>(Weights::embedded(reversi::kNet).as<Net>());
  Mean swing;
  for (const train::Sample& sample : self_play(40, 5, 4)) {
    const Board board = Board::of(sample.position());
    if (count(board.empty()) >= 16)
      swing.add(labeller->look_ahead(board, 3).score - labeller->look_ahead(board, 2).score);
  }
  CHECK(std::abs(swing.value()) < 0.6 * kDisc);
}

TEST_CASE("The built-in net is further wrong where it gives a higher volatility") {
  const Net& net = Weights::embedded(reversi::kNet).as<Net>();
  Mean calm, wild;
  for (const train::Sample& sample : self_play(200, 6, 4)) {
    const auto [score, volatility] = judgement_of(net, sample);
    if (volatility < Volatility::kUsual - 8) calm.add(std::abs(score - sample.score));
    if (volatility > Volatility::kUsual + 8) wild.add(std::abs(score - sample.score));
  }
  CHECK(wild.value() > 1.3 * calm.value());
}

TEST_CASE("A fit of the volatility finds the positions whose labels are unsure") {
  const auto net = std::make_unique<Net>(Weights::embedded(reversi::kNet).as<Net>());
  const auto is_unsure = [](const train::Sample& sample) { return (sample.waiting & kCorners) != 0; };
  std::vector<train::Sample> samples = self_play(1500, 7);
  for (train::Sample& sample : samples)
    sample.score =
        static_cast<std::int16_t>(judgement_of(*net, sample).score + (is_unsure(sample) ? 600 : 200));
  net->volatility = fit_volatility(*net, samples);

  Mean sure, unsure;
  for (const train::Sample& sample : self_play(100, 8)) {
    if (count(sample.position().empty()) / 8 == 3)
      (is_unsure(sample) ? unsure : sure).add(judgement_of(*net, sample).volatility);
  }
  CHECK(unsure.value() > 1.3 * sure.value());
}

TEST_CASE("Self-play repeats with its seed, and a fit learns from it") {
  const std::vector<train::Sample> samples = self_play(400, 2), held_out = self_play(40, 3);
  CHECK(self_play(2, 2).back().position() == samples[self_play(2, 2).size() - 1].position());
  CHECK(error_on(*fitted_to(samples, 3 * samples.size()), held_out) <
        0.8 * error_on(*fitted_to(samples, 0), held_out));
}

TEST_CASE("All CPU levels fit the same net", "[may-skip]") {
  if (supported_cpu_levels().size() == 1) return test::skip("this CPU runs only the portable level");
  const std::vector<train::Sample> samples = self_play(20, 4);
  use_cpu_level(CpuLevel::portable);
  const std::unique_ptr<Net> portable_net = fitted_to(samples, 10'000);
  for (const CpuLevel level : supported_cpu_levels()) {
    if (level == CpuLevel::portable) continue;
    use_cpu_level(level);
    INFO(name_of(level));
    CHECK(std::memcmp(portable_net.get(), fitted_to(samples, 10'000).get(), sizeof(Net)) == 0);
  }
}

}  // namespace
}  // namespace cornerstone::reversi

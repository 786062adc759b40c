// Reversi's net: its features, its built-in weights, and its training.
#include "base/random.h"
#include "games/reversi/eval/evaluate.h"
#include "games/reversi/rules.h"
#include "games/reversi/train/calibration.h"
#include "games/reversi/train/float_net.h"
#include "games/reversi/train/self_play.h"
#include "support/catch.h"

namespace cornerstone::reversi {
namespace {

std::vector<train::Sample> self_play(int games, std::uint64_t seed) {
  return from_active_level<SelfPlayBuild>(Weights::embedded(reversi::kNet).as<Net>(),
                                          Effort{.depth = 2, .solved_empties = 8, .lambda = 0.7}, games,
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
  const Features<Design::current> least(all_enemy, 0, 0, 0), most(all_own, 0, 0, 0),
      most_access(all_empty, kAll, kAll, kAll);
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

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

TEST_CASE("Updated patterns equal those read afresh") {
  const ReversiRules rules;
  Random random(1);
  for (int game = 0; game < 50; ++game) {
    Position position = rules.start();
    Patterns patterns, updated;
    read_patterns(patterns, position.mover, position.waiting);
    while (!rules.outcome(position).is_over()) {
      const Move move = random.pick(rules.legal_moves(position));
      if (move.is_pass()) {
        update_for_pass(updated, patterns);
      } else {
        update_for_move(updated, patterns, move.to, flips_of(position.mover, position.waiting, move.to));
      }
      position = rules.after(position, move);
      read_patterns(patterns, position.mover, position.waiting);
      REQUIRE(updated.codes == patterns.codes);
    }
  }
}

TEST_CASE("The extreme fillings of each shape stay within its own rows") {
  Patterns patterns;
  read_patterns(patterns, 0, ~Bitboard{0});
  const Patterns all_enemy = patterns;
  read_patterns(patterns, ~Bitboard{0}, 0);
  const Features least(all_enemy, 0, 0, 0), most(patterns, 0, 0, 0);
  for (int view = 0; view < kViews; ++view) {
    std::ptrdiff_t next_row = row_layout::kPatterns;
    for (int shape = 0; shape < kShapeCount; ++shape) {
      CHECK(least.view_row(view, shape) == next_row);
      next_row = most.view_row(view, shape) + 1;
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

TEST_CASE("Both CPU levels fit the same net", "[may-skip]") {
  if (!cpu_supports(CpuLevel::avx2)) {
    test::skip("this CPU has no AVX2");
    return;
  }
  const std::vector<train::Sample> samples = self_play(20, 4);
  use_cpu_level(CpuLevel::portable);
  const std::unique_ptr<Net> portable_net = fitted_to(samples, 10'000);
  use_cpu_level(CpuLevel::avx2);
  CHECK(std::memcmp(portable_net.get(), fitted_to(samples, 10'000).get(), sizeof(Net)) == 0);
}

}  // namespace
}  // namespace cornerstone::reversi

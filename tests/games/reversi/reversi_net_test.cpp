// Reversi's net: its features, its built-in weights, and its labels.
#include "base/random.h"
#include "games/reversi/eval/evaluate.h"
#include "games/reversi/rules.h"
#include "games/reversi/train/self_play.h"
#include "games/reversi/train/volatility_fit.h"
#include "search/searcher.h"
#include "support/catch.h"
#include "train/fitting.h"

namespace cornerstone::reversi {
namespace {

std::vector<train::Sample> self_play(int games, std::uint64_t seed, int depth = 2) {
  std::vector<train::Sample> samples = play_games(
      Weights::embedded(kNet), {.depth = depth, .solved_empties = 8, .is_quick = true}, games, seed);
  blend_with_later_labels(samples, 0.7);
  return samples;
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

TEST_CASE("Reversi's updated codes equal those read afresh") {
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

TEST_CASE("The extreme fillings of each Reversi pattern stay within its own rows") {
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

TEST_CASE("Reversi's built-in weights are whole, calibrated, and predict their own play") {
  const Weights weights = Weights::parse(Weights::embedded(reversi::kNet).file_content());
  const Net& net = weights.as<Net>();
  CHECK(train::error_on(weights, self_play(30, 1)) < 5 * kDisc);
  for (int empties = 12; empties < kSquares; ++empties) {
    CHECK(net.sigmas.endgame[empties] > kDisc);
    CHECK(net.sigmas.endgame[empties] < 10 * kDisc);
  }
}

TEST_CASE("Reversi's built-in net's scores do not swing with the depth's parity") {
  const ReversiRules rules;
  Searcher searcher(1);
  const auto score_at = [&](const Position& position, int depth) {
    return searcher.search(rules, position, {.limits = {.depth = depth}}).best().score.centi;
  };
  Mean swing;
  for (const train::Sample& sample : self_play(40, 5, 4)) {
    if (count(sample.position().empty()) < 16) continue;
    const int even = score_at(sample.position(), 2);
    swing.add(score_at(sample.position(), 3) - even);
  }
  CHECK(std::abs(swing.value()) < 0.6 * kDisc);
}

TEST_CASE("Reversi's built-in net is further wrong where it gives a higher volatility") {
  const Net& net = Weights::embedded(reversi::kNet).as<Net>();
  Mean calm, wild;
  for (const train::Sample& sample : self_play(200, 6, 4)) {
    const auto [score, volatility] = judgement_of(net, sample);
    if (volatility < kUsualVolatility - 8) calm.add(std::abs(score - sample.score));
    if (volatility > kUsualVolatility + 8) wild.add(std::abs(score - sample.score));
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

TEST_CASE("Reversi labels are exact near the end, and include lopsided positions and few discs") {
  const RulesPtr rules = make_rules(kKind);
  Searcher searcher(1);
  int solved = 0, lopsided = 0, with_few_discs = 0;
  for (const train::Sample& sample :
       play_games(Weights::embedded(kNet), {.depth = 3, .solved_empties = 10}, 200, 1)) {
    const Position position = sample.position();
    lopsided += std::abs(sample.score) > 4000 ? 1 : 0;
    with_few_discs += position.ply > 12 && count(position.mover) <= 3 ? 1 : 0;
    if (count(position.empty()) != 10) continue;
    ++solved;
    CHECK(sample.score == searcher.search(*rules, position, {}).best().score.centi);
  }
  CHECK(solved > 40);
  CHECK(lopsided > 20);
  CHECK(with_few_discs > 5);
}

TEST_CASE("A Reversi label takes from later play only along searched moves, and from its own side's view") {
  const auto sample = [](Side turn, int score, std::uint8_t detail) {
    return train::Sample::of({.turn = turn}, score, detail);
  };
  std::array samples = {sample(Side::black, 0, 0), sample(Side::white, 100, kLeadsToNext),
                        sample(Side::black, 200, kLeadsToNext), sample(Side::black, 800, 0)};
  blend_with_later_labels(samples, 0.5);
  CHECK(samples[2].score == 500);
  CHECK(samples[1].score == -200);
  CHECK(samples[0].score == 0);

  std::array regretted = {sample(Side::white, 100, kLeadsToNext), sample(Side::black, 200, 0)};
  regretted[0].more_detail = 240;
  blend_with_later_labels(regretted, 0.5);
  CHECK(regretted[0].score == 70);
}

TEST_CASE("Only quick Reversi labels follow shallow moves, and cover the first and the last move") {
  const bool is_quick = GENERATE(false, true);
  const std::vector<train::Sample> samples =
      play_games(Weights::embedded(kNet), {.depth = 3, .solved_empties = 8, .is_quick = is_quick}, 30, 1);
  const auto any = [&](auto test) { return std::ranges::any_of(samples, test); };
  CHECK(any([](const train::Sample& sample) { return sample.more_detail != 0; }) == is_quick);
  CHECK(any([](const train::Sample& sample) { return sample.ply == 0; }) == is_quick);
  CHECK(any([](const train::Sample& sample) { return count(sample.position().empty()) == 1; }) == is_quick);
}

}  // namespace
}  // namespace cornerstone::reversi

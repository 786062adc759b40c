// Ugolki's labels, and its net in floating point.
#include <algorithm>
#include <memory>

#include "games/ugolki/eval/accumulator.h"
#include "games/ugolki/module.h"
#include "games/ugolki/train/float_net.h"
#include "games/ugolki/train/labels.h"
#include "games/ugolki/train/self_play.h"
#include "search/searcher.h"
#include "support/catch.h"
#include "support/games.h"
#include "train/fitting.h"

namespace cornerstone::ugolki {

TEST_CASE("an Ugolki label takes from later play, but not from what an exploring move gave away") {
  const auto blended = [](std::uint8_t flags) {
    std::vector<train::Sample> samples = {{.mover = bit(61), .score = 10, .ply = 0, .detail = flags},
                                          {.mover = bit(63), .score = -150, .ply = 1}};
    blend_with_later_labels(samples, 0.5);
    CHECK(samples[0].detail == 0);
    return samples[0].score;
  };
  // With the reply move, the second is worth -50.
  CHECK(blended(kLeadsToNext) == 30);
  CHECK(blended(kLeadsToNext | kExplores) == 10);
  CHECK(blended(0) == 10);
}

TEST_CASE("the end of a blockade reaches labels that the end of a race does not") {
  const auto first_label = [](bool is_race) {
    constexpr int kPlies = 12;
    std::vector<train::Sample> samples;
    for (int ply = 0; ply <= kPlies; ++ply) {
      // In the race, each ply takes the steps of one man away.
      const Bitboard men = is_race ? (Bitboard{1} << (kPlies - ply)) - 1 : 1;
      samples.push_back({.mover = men,
                         .score = static_cast<std::int16_t>(ply == kPlies ? -800 : -100 * (ply % 2)),
                         .ply = static_cast<std::uint16_t>(ply),
                         .detail = ply < kPlies ? kLeadsToNext : std::uint8_t{0}});
    }
    blend_with_later_labels(samples, 0.75);
    return samples.front().score;
  };
  CHECK(first_label(false) < -200);
  CHECK(first_label(true) > -50);
}

TEST_CASE("a far limit is told from none, and a far deadline is not") {
  CHECK(kToLimit.phase_at(0, 2000) != kToLimit.phase_at(0, Mechanics::kNever));
  CHECK(kToLimit.phase_at(0, 2000) == kToLimit.phase_at(20, 120));
  CHECK(kToLimit.phase_at(119, 120) == kToLimit.size() - 3);
  CHECK(kToDeadline.phase_at(0, 82) == kToDeadline.phase_at(0, Mechanics::kNever));
}

TEST_CASE("an Ugolki net that is widened for fitting and rounded again judges as before") {
  const Layout& layout = kLayouts[GENERATE(0, 1, 3, 4)];
  const auto net = std::make_unique<FloatNet>();
  widen_into(*net, Weights::embedded(layout.net).as<Net>());
  Searcher before(1), after(1);
  after.set_weights(WeightsChoice(rounded(*net, layout.net)));
  Random random(3);
  const Game game = test::random_game(make_rules(kKind, std::string(layout.name) + " limit 40"), random, 30);
  const auto score_by = [&](Searcher& searcher) {
    return searcher.search(game.rules(), game.position(), {.limits = {.depth = 1}}).best().score.centi;
  };
  CHECK(std::abs(score_by(before) - score_by(after)) <= 2);
}

TEST_CASE("Ugolki labels know their move limits") {
  const Weights weights = Weights::embedded(&kNet3x3);
  const std::vector<train::Sample> samples = play_games({}, weights, {.nodes = 200}, 10, 1);
  CHECK(std::ranges::any_of(samples, [](const train::Sample& sample) { return sample.more_detail > 0; }));
}

TEST_CASE("plain Ugolki games have rule 40, and the limit of a match or none") {
  const std::vector<train::Sample> samples =
      play_games({}, Weights::embedded(&kNet3x3), {.nodes = 200, .plain_percent = 100}, 30, 1);
  CHECK(std::ranges::all_of(samples, [](const train::Sample& sample) {
    return (sample.more_detail == 160 || sample.more_detail == 0) &&
           phases_of(sample).deadline == kToDeadline.phase_at(sample.ply, 80);
  }));
}

TEST_CASE("games against a net that knows nothing are labelled as won by far") {
  const Weights ignorant = Weights::copy_of(&kNet3x3, *std::make_unique<Net>());
  const auto lopsided_percent = [](const Weights* opponent) {
    std::vector<train::Sample> samples = play_games(
        {}, Weights::embedded(&kNet3x3), {.nodes = 200, .plain_percent = 100, .opponent = opponent}, 20, 1);
    blend_with_later_labels(samples, 1);
    std::erase_if(samples, [](const train::Sample& sample) { return sample.ply > 20; });
    const auto is_lopsided = [](const train::Sample& sample) { return std::abs(sample.score) > 400; };
    return 100 * std::ranges::count_if(samples, is_lopsided) / std::ssize(samples);
  };
  CHECK(lopsided_percent(&ignorant) > 80);
  CHECK(lopsided_percent(nullptr) < 20);
}

TEST_CASE("a fit gives the higher volatility to the positions whose labels stray") {
  constexpr int kCalmPly = 10, kWildPly = 50;
  const Settings settings;
  const auto position_at = [&](int ply) {
    Position position = UgolkiRules(settings).start();
    position.ply = ply;
    return position;
  };
  Random random(4);
  std::vector<train::Sample> samples;
  for (int i = 0; i < 20'000; ++i) {
    samples.push_back(sample_of(position_at(kCalmPly), settings, random.below(21) - 10));
    samples.push_back(sample_of(position_at(kWildPly), settings, random.below(201) - 100));
  }
  const Weights weights = train::fit(Weights::embedded(&kNet3x3), samples, 0, {}).weights;
  const auto volatility_at = [&](int ply) {
    const Position position = position_at(ply);
    Accumulator sums;
    sums.move_to(weights.as<Net>(), position, phases_at(ply, Mechanics(settings, position)));
    return sums.volatility(weights.as<Net>());
  };
  CHECK(volatility_at(kCalmPly) < kUsualVolatility * 3 / 4);
  CHECK(volatility_at(kWildPly) > kUsualVolatility * 3 / 2);
}

}  // namespace cornerstone::ugolki

// The net that makes the solver's forecasts, and its fit.
#include <cmath>
#include <cstddef>
#include <limits>
#include <memory>

#include "games/reversi/rules.h"
#include "games/reversi/train/self_play.h"
#include "search/searcher.h"
#include "support/catch.h"
#include "support/forecasts.h"
#include "support/paths.h"
#include "support/process.h"

namespace cornerstone::reversi {
namespace {

std::vector<train::Sample> endgames(int empties, int solved_empties, int games) {
  std::vector<train::Sample> samples = play_games(
      Weights::embedded(kNet), {.depth = 2, .solved_empties = solved_empties, .is_quick = true}, games, 7);
  std::erase_if(samples,
                [&](const train::Sample& sample) { return count(sample.position().empty()) != empties; });
  return samples;
}

// The logistic loss of the odds, against that of the linear forecast.
double relative_loss(const Weights& weights) {
  constexpr int kEmpties = 11;
  double by_net = 0, linear = 0;
  for (const train::Sample& sample : endgames(kEmpties, kEmpties, 600)) {
    for (int threshold = -21; threshold <= 21; threshold += 2) {
      const auto forecasts = test::forecasts_of(weights.as<Net>(), {sample.mover, sample.waiting}, threshold);
      const float sign = sample.score > kDisc * threshold ? -1 : 1;
      by_net += std::log1p(std::exp(sign * forecasts.by_net[kOdds]));
      linear += std::log1p(std::exp(sign * forecasts.linear[kOdds]));
    }
  }
  return by_net / linear;
}

template <class Edit>
Weights edited(Edit edit) {
  const auto net = std::make_unique<Net>(Weights::embedded(kNet).as<Net>());
  edit(net->forecasts);
  return Weights::parse(Weights::copy_of(kNet, *net).file_content());
}

}  // namespace

TEST_CASE("The built-in forecast net foresees an endgame's result about as well as the large net") {
  CHECK(relative_loss(Weights::embedded(kNet)) < 1.15);
}

TEST_CASE("The solver finds the same margins without a forecast net, and with a senseless one") {
  const RulesPtr rules = make_rules(kKind);
  const std::vector<train::Sample> samples = endgames(17, 0, 12);
  const auto solved_with = [&](const Weights& weights) {
    const WeightsChoice choice(weights);
    Searcher searcher(1);
    searcher.set_weights(choice);
    std::pair<std::vector<int>, std::uint64_t> margins_and_nodes;
    for (const train::Sample& sample : samples) {
      const Report report = searcher.search(*rules, sample.position(), {});
      margins_and_nodes.first.push_back(report.best().score.centi);
      margins_and_nodes.second += report.nodes;
    }
    return margins_and_nodes;
  };
  const auto [margins, nodes] = solved_with(Weights::embedded(kNet));
  REQUIRE(margins.size() > 5);
  CHECK(solved_with(edited([](ForecastNet& net) { net.is_fitted = 0; })).first == margins);
  const auto [same_margins, more_nodes] = solved_with(edited([](ForecastNet& net) {
    net.by_sharp_lead.fill(-ForecastNet::kMostNumber);
    for (auto& biases : net.biases) biases.fill(ForecastNet::kMostNumber);
  }));
  CHECK(same_margins == margins);
  CHECK(more_nodes > nodes);
}

TEST_CASE("A forecast net whose numbers could overflow is refused") {
  for (const float number : {33.0F, -std::numeric_limits<float>::infinity(), std::nanf("")}) {
    CHECK_CONTAINS(test::error_from([&] { edited([&](ForecastNet& net) { net.outputs[3][1] = number; }); }),
                   "not within 32 of zero");
  }
  CHECK_CONTAINS(test::error_from([] { edited([](ForecastNet& net) { net.weights[5][0][2][1] = -64; }); }),
                 "a forecast's weight");
}

TEST_CASE("distil --forecasts fits the forecast net, and keeps the large one") {
  const test::ScratchFolder folder;
  std::vector<std::string> call = {"distil",     "--game", "reversi", "--forecasts",
                                   "--millions", "2",      "--out",   folder.path("net")};
  REQUIRE(test::run_cornerstone(call).exit_code == 0);
  const Weights weights = Weights::load(folder.path("net"));
  const auto fitted = bytes_of(weights.as<Net>()), built_in = bytes_of(Weights::embedded(kNet).as<Net>());
  CHECK((fitted.substr(0, offsetof(Net, forecasts)) == built_in.substr(0, offsetof(Net, forecasts))));
  CHECK((fitted != built_in));
  CHECK(relative_loss(weights) < 1.7);

  call.insert(call.end(), {"--kilobytes", "200"});
  CHECK_CONTAINS(test::run_cornerstone(call).err, "excludes");
}

}  // namespace cornerstone::reversi

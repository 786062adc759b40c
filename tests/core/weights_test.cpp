// The weights file.
#include "core/weights.h"
#include "games/reversi/eval/net.h"
#include "games/ugolki/eval/net.h"
#include "search/same_tree.h"
#include "support/catch.h"
#include "support/games.h"

namespace cornerstone::test {

TEST_CASE("The built-in weights are whole") {
  for (const NetKind kind : {&ugolki::kNet3x3, &ugolki::kNet4x3, &ugolki::kNet4x4, &ugolki::kNet4x4Counted,
                             &ugolki::kNetTriangle, reversi::kNet}) {
    CHECK(Weights::parse(kind->embedded_file()).kind() == kind);
  }
}

TEST_CASE("A damaged weights file is refused") {
  const std::string whole(ugolki::kNet3x3.embedded_file());
  const auto refusal = [](const std::string& content) {
    return error_from([&] { Weights::parse(content); });
  };
  for (std::size_t index = 0; index < whole.size(); index += index < 64 ? 1 : 997) {
    std::string damaged = whole;
    damaged[index] ^= 1;
    INFO("byte " << index);
    CHECK_CONTAINS(refusal(damaged), "bad-file");
  }
  CHECK_CONTAINS(refusal(whole.substr(0, 5000)), "damaged");
  CHECK_CONTAINS(refusal(whole + 'x'), "damaged");
  CHECK_CONTAINS(refusal(""), "not a Cornerstone weights file");
  for (const NetKind kind : {&ugolki::kNet3x3, reversi::kNet}) {
    const auto later = static_cast<char>(kind->version + 1);
    CHECK_CONTAINS(refusal(std::string(kind->embedded_file()).replace(16, 1, 1, later)),
                   "format version " + std::to_string(later));
  }
}

TEST_CASE("A Reversi net is refused if its arithmetic could overflow, or its design is unknown") {
  const auto net = std::make_unique<reversi::Net>(Weights::embedded(reversi::kNet).as<reversi::Net>());
  const auto file_with = [&](std::int8_t weight) {
    net->heads.back().weights.back().back().back() = weight;
    return Weights::copy_of(reversi::kNet, *net).file_content();
  };
  CHECK_NOTHROW(Weights::parse(file_with(63)));
  CHECK_NOTHROW(Weights::parse(file_with(-63)));
  CHECK_CONTAINS(error_from([&] { Weights::parse(file_with(64)); }), "size 64, over the limit of 63");
  CHECK_CONTAINS(error_from([&] { Weights::parse(file_with(-128)); }), "size 128, over the limit of 63");
  const auto refusal = [&] { return error_from([&] { Weights::parse(file_with(0)); }); };
  net->heads[3].output_weights[5] = -40'000;
  CHECK_CONTAINS(refusal(), "an output weight of size 40000");
  net->heads[3].biases[5] = INT32_MIN;
  CHECK_CONTAINS(refusal(), "a bias of size 2147483648");
  net->design = reversi::Design{2};
  CHECK_CONTAINS(refusal(), "a design that this release does not know");
}

TEST_CASE("The most extreme nets that load search the same tree at every CPU level") {
  if (supported_cpu_levels().size() == 1) return skip("this CPU runs only the portable level");
  Random random(11);
  const auto fill_with_extremes = [&](auto& weights, int lowest, int highest) {
    // Runs of one value are what make a sum large.
    std::string bytes;
    while (bytes.size() < sizeof weights)
      bytes.append(1 + random.below(300), static_cast<char>(random.below(2) == 0 ? lowest : highest));
    read_bytes(weights, bytes);
  };
  const auto ugolki_net = std::make_unique<ugolki::Net>();
  const auto reversi_net = std::make_unique<reversi::Net>();
  fill_with_extremes(*ugolki_net, INT8_MIN, INT8_MAX);
  fill_with_extremes(*reversi_net, INT8_MIN, INT8_MAX);
  reversi_net->design = reversi::Design::current;
  for (reversi::Head& head : reversi_net->heads) {
    fill_with_extremes(head.weights, -reversi::kMostHiddenWeight, reversi::kMostHiddenWeight);
    // Or nearly every estimate would be cut off at the highest or the lowest.
    for (std::int32_t& weight : head.biases) weight = random.below(2000);
    for (std::int32_t& weight : head.output_weights) weight = random.below(201) - 100;
  }
  reversi::ForecastNet& forecasts = reversi_net->forecasts;
  forecasts = Weights::embedded(reversi::kNet).as<reversi::Net>().forecasts;
  fill_with_extremes(forecasts.rows, INT8_MIN, INT8_MAX);
  fill_with_extremes(forecasts.weights, -reversi::kMostHiddenWeight, reversi::kMostHiddenWeight);
  WeightsChoice choice;
  choice.use(Weights::parse(Weights::copy_of(&ugolki::kNet3x3, *ugolki_net).file_content()));
  choice.use(Weights::parse(Weights::copy_of(reversi::kNet, *reversi_net).file_content()));
  for (const GameKind kind : all_games()) {
    const Game game = random_game(make_rules(kind), random, 20);
    check_same_tree_at_each_level(game.rules(), game.position(), {.limits = {.depth = 4}}, choice);
  }
  const Game endgame = random_game(make_rules(reversi::kKind), random, 44);
  check_same_tree_at_each_level(endgame.rules(), endgame.position(), {.limits = {.depth = kMaxDepth}},
                                choice);
}

}  // namespace cornerstone::test

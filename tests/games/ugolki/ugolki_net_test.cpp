#include <array>
#include <memory>

#include "engine/engine.h"
#include "games/ugolki/eval/accumulator.h"
#include "support/catch.h"
#include "support/games.h"

namespace cornerstone::test {

TEST_CASE("With 16 men the first player seems lost only where the first to overstay loses") {
  const auto score_under = [](std::string_view rules) {
    Engine engine;
    engine.set_game(game_from(ugolki::kKind, rules, "4bbbb/4bbbb/4bbbb/4bbbb/wwww4/wwww4/wwww4/wwww4 w 0"));
    return engine.static_score();
  };
  CHECK(score_under("16") < -200);
  CHECK(std::abs(score_under("16 overstay count")) < 100);
  CHECK(score_under("9 overstay count") == score_under("16 overstay count"));
  CHECK(score_under("16 40off overstay count") == score_under("16 40off"));
}

TEST_CASE("Ugolki's incremental sums equal fresh ones") {
  const Weights weights = Weights::embedded(&ugolki::kNet4x3);
  const auto& net = weights.as<ugolki::Net>();
  Random random(9);
  const Game game = random_game(make_rules(ugolki::kKind, "12"), random);
  std::array<ugolki::Accumulator, 2> kept;
  for (std::size_t ply = 0; ply < game.moves().size(); ++ply) {
    const ugolki::Phases phases = {ugolki::kToDeadline.phase_at(static_cast<int>(ply), 80),
                                   ugolki::kToLimit.phase_at(static_cast<int>(ply), 90)};
    ugolki::Accumulator fresh;
    fresh.move_to(net, game.position_before(ply), phases);
    kept[ply % 2].move_to(net, game.position_before(ply), phases);
    CHECK(kept[ply % 2].lead_after(net, game.moves()[ply]) == fresh.lead_after(net, game.moves()[ply]));
    CHECK(kept[ply % 2].volatility(net) == fresh.volatility(net));
  }
}

TEST_CASE("Ugolki's net looks up each window's contents after the move") {
  const auto net = std::make_unique<ugolki::Net>();
  Random random(10);
  for (auto& table : net->windows) {
    for (std::int8_t& weight : table) weight = static_cast<std::int8_t>(random.below(201) - 100);
  }
  const Game game = random_game(make_rules(ugolki::kKind, "12"), random);
  for (std::size_t ply = 0; ply + 1 < game.moves().size(); ++ply) {
    const Position before = game.position_before(ply), after = game.position_before(ply + 1);
    int expected = 0, window = 0;
    for (Square corner = 0; corner < kSquares; ++corner) {
      if (std::max(file_of(corner), rank_of(corner)) > 5 || std::abs(file_of(corner) - rank_of(corner)) > 3)
        continue;
      int code = 0;
      for (const int offset : {18, 17, 16, 10, 9, 8, 2, 1, 0}) {
        const Square square = ugolki::seen_by(before.turn, corner + offset);
        code = 3 * code + (has(after.waiting, square) ? 1 : 0) + (has(after.mover, square) ? 2 : 0);
      }
      expected += net->windows.at(window++).at(code);
    }
    ugolki::Accumulator sums;
    sums.move_to(*net, before, {});
    CHECK(sums.lead_after(*net, game.moves()[ply]) == expected);
  }
}

}  // namespace cornerstone::test

// The best-first search: its backup, its share of the hash table, and how it hands over to the solver.
#include "games/reversi/board.h"
#include "search/searches.h"
#include "search/tree_table.h"
#include "support/catch.h"

namespace cornerstone::test {
namespace {

constexpr TreeStyle kPlainStyle{.temperature = 100, .choice_worth = 100, .doubt_passed = 100, .ply_cost = 50};

TreeNode node_with(const std::vector<Belief>& beliefs) {
  TreeNode node{.size = 1};
  for (int place = 0; place < TreeNode::kMoves; ++place)
    node.set(place, place < std::ssize(beliefs) ? beliefs[place] : Belief::settled(-kInfinity));
  return node;
}

Summary summary_of(const std::vector<Belief>& beliefs) { return Backup(kPlainStyle).of(node_with(beliefs)); }

// From a game between two middling players.
Game game_with_empties(int empties, std::uint64_t seed) {
  Game game = self_played(reversi::kKind, "", Level::hard, Level::hard, seed);
  while (count(game.position().empty()) < empties) game.take_back();
  return game;
}

std::vector<Report> reports_of(const Game& game, const Request& request) {
  std::vector<Report> reports;
  const Report last = Searcher(1).search(game.rules(), game.position(), request, Control(),
                                         [&](const Report& report) { reports.push_back(report); });
  CHECK(last.best().move() == reports.back().best().move());
  CHECK(last.nodes == reports.back().nodes);
  return reports;
}

}  // namespace

TEST_CASE("A second good move adds to a position's worth, as far as the scores are in doubt") {
  CHECK(summary_of({{200, 64, 0}}).belief.score == -200);
  CHECK(summary_of({{200, 64, 0}, {200, 64, 0}}).belief.score == -269);
  CHECK(summary_of({{200, 16, 0}, {200, 16, 0}}).belief.score == -217);
  CHECK(summary_of({{200, 64, 0}, {-900, 64, 0}}).belief.score == -200);
}

TEST_CASE("The cheapest leaf is below a good move, until that has been searched far enough") {
  CHECK(summary_of({{0, 64, 10}, {100, 64, 10}}).place == 1);
  CHECK(summary_of({{0, 64, 10}, {100, 64, 17}}).place == 1);
  CHECK(summary_of({{0, 64, 10}, {100, 64, 19}}).place == 0);
  CHECK(summary_of({{0, 64, 10}, Belief::settled(100)}).place == 0);
  const Belief ended = summary_of({Belief::settled(-400), Belief::settled(600)}).belief;
  CHECK(ended.score == -600);
  CHECK(ended.cost == Belief::kSettled);
}

TEST_CASE("A tree's node and the alpha-beta's entry for one position are never taken for each other") {
  HashTable table(1);
  TreeTable tree(table, false);
  Random random(5);
  for (int trial = 0; trial < 50; ++trial) {
    const std::uint64_t key = random.next();
    TreeNode node = node_with({{123, 64, 7}}), found{};
    table.begin_search();
    table.store(key, {.score = 77, .move = Move::at(19), .depth = 3, .bound = Bound::exact});
    CHECK(!tree.find(key, found));
    table.clear();
    table.begin_search();
    tree.store(key, node);
    CHECK(!table.find(key));
    REQUIRE(tree.find(key, found));
    CHECK(found.scores == node.scores);
    table.clear();
  }
}

TEST_CASE("The best-first search counts its depths one by one, and keeps its tree for the next move") {
  Game game = game_with_empties(44, 1);
  const std::vector<Report> reports = reports_of(game, {.limits = {.nodes = 100'000}});
  for (int i = 0; i < std::ssize(reports); ++i) CHECK(reports[i].depth == i + 1);
  CHECK(reports.back().is_best_first);
  CHECK(reports.back().nodes < 101'000);

  Searcher searcher(1);
  game.play(search(searcher, game, {.limits = {.nodes = 100'000}}).best().move());
  const Request brief{.limits = {.nodes = 1000}};
  const std::size_t with_tree = search(searcher, game, brief).best().moves.size();
  searcher.forget();
  CHECK(search(searcher, game, brief).best().moves.size() < with_tree);
}

TEST_CASE("A depth, a rating or a lower skill keeps the search to the alpha-beta") {
  const Game game = game_with_empties(44, 2);
  const Limits limits{.nodes = 20'000};
  CHECK(!reports_of(game, {.limits = {.depth = kMaxDepth, .nodes = 20'000}}).back().is_best_first);
  CHECK(!reports_of(game, {.elo = 2600, .limits = limits}).back().is_best_first);
  CHECK(!reports_of(game, {.skill = 5, .limits = limits}).back().is_best_first);
}

TEST_CASE("Whatever the budget, an ending's depth never falls, and only the solver's margin is exact") {
  int handovers = 0;
  for (std::uint64_t seed = 1; seed <= 6; ++seed) {
    const Game game = game_with_empties(18, seed);
    const std::optional<int> margin =
        reports_of(game, {.limits = {.depth = kMaxDepth}}).back().best().score.exact;
    for (const std::uint64_t nodes : {5'000, 60'000, 140'000, 500'000, 5'000'000}) {
      const std::vector<Report> reports = reports_of(game, {.limits = {.nodes = nodes}});
      CHECK(std::ranges::is_sorted(reports, {}, &Report::depth));
      const Score score = reports.back().best().score;
      CHECK((score.exact == margin || (!score.exact && nodes < 5'000'000)));
      handovers += reports.front().is_best_first && score.exact ? 1 : 0;
    }
  }
  CHECK(handovers > 0);
}

TEST_CASE("A search that gets more nodes than it expected still goes on to solve") {
  const Game game = game_with_empties(19, 3);
  const Request request{.limits = {.clock = Clock{20, 0, 0}, .ponder = true}};
  Control control(true);
  const Report last =
      Searcher(1).search(game.rules(), game.position(), request, control, [&](const Report& report) {
        if (report.nodes > 50'000'000) control.stop();
      });
  CHECK(last.best().score.exact);
}

TEST_CASE("With the same nodes, the best-first search gives away fewer discs than the alpha-beta") {
  int tree_loss = 0, alpha_beta_loss = 0;
  Searcher judge(16), player(1);
  for (std::uint64_t seed = 1; seed <= 200; ++seed) {
    const Game game = game_with_empties(18, seed);
    const auto margin_of = [&](const Limits& limits) {
      player.forget();
      const Move move = search(player, game, {.limits = limits}).best().move();
      return *search(judge, game, {.limits = {.depth = kMaxDepth}, .only_moves = {move}}).best().score.exact;
    };
    const int best = margin_of({.depth = kMaxDepth});
    tree_loss += best - margin_of({.nodes = 5000});
    alpha_beta_loss += best - margin_of({.depth = kMaxDepth, .nodes = 5000});
  }
  CHECK(tree_loss < alpha_beta_loss);
}

}  // namespace cornerstone::test

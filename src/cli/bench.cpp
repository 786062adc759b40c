// A fixed search of both games. Its node count changes only when the search's behaviour does.
#include <fmt/format.h>

#include "base/random.h"
#include "cli/subcommand.h"
#include "core/game.h"
#include "games/reversi/module.h"
#include "games/ugolki/module.h"
#include "search/searcher.h"

namespace cornerstone::cli {
namespace {

// Positions come from a seeded level-3 game, which no tuning of the expert changes.
struct Workload {
  GameKind kind;
  std::string_view settings;
  int depth;
  std::array<int, 4> plies;
};

constexpr std::array<Workload, 3> kWorkloads = {{
    {ugolki::kKind, "9", 21, {4, 16, 28, 40}},
    {ugolki::kKind, "12", 21, {4, 18, 32, 46}},
    {reversi::kKind, "", 19, {8, 20, 32, 42}},
}};

constexpr int kMostEmptiesSolved = 18;

class Bench final : public Subcommand {
 public:
  void declare(Arguments& arguments) override {
    arguments.value("--game", "ugolki|reversi", "Search only this game",
                    [this](std::string_view name) { only_game_ = parse_game_kind(name); });
  }

  int run() override {
    Report total;
    for (const Workload& workload : kWorkloads) {
      if (only_game_ && workload.kind != *only_game_) continue;
      Game game(make_rules(workload.kind, workload.settings));
      for (const int ply : workload.plies) {
        play_on_to(game, ply);
        const Report report = search(game, workload.depth);
        fmt::print("{} ply {} depth {} nodes {}\n", name_of(net_for(game.kind(), game.position())), ply,
                   report.depth, report.nodes);
        total.nodes += report.nodes;
        total.milliseconds += report.milliseconds;
      }
    }
    fmt::print("cpu {}\n{} nodes {} nps\n", name_of(active_cpu_level()), total.nodes,
               total.nodes_per_second());
    return kExitSuccess;
  }

 private:
  void play_on_to(Game& game, int ply) {
    while (game.position().ply < ply && !game.is_over()) {
      const Request request{.level = Level::hard, .seed = static_cast<std::uint64_t>(game.position().ply)};
      game.play(searcher_.search(game.rules(), game.position(), request).best().move());
    }
  }

  Report search(const Game& game, int depth) {
    const bool is_solved =
        game.kind() == reversi::kKind && count(game.position().empty()) <= kMostEmptiesSolved;
    searcher_.forget();
    return searcher_.search(game.rules(), game.position(),
                            {.limits = {.depth = is_solved ? kMaxDepth : depth}});
  }

  std::optional<GameKind> only_game_;
  Searcher searcher_;
};

const Registration<Bench> kBench("bench", "Run a fixed search of both games, and print its nodes and speed");

}  // namespace
}  // namespace cornerstone::cli

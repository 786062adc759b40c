#include "search/bench.h"

#include <fmt/format.h>

#include <cstdint>

#include "core/game.h"
#include "search/game_search.h"
#include "search/searcher.h"
#include "simd/cpu.h"

namespace cornerstone {
namespace {

// Positions come from a seeded level-3 game, which no tuning of the expert changes.
void play_on_to(Game& game, int ply, Searcher& searcher) {
  while (game.position().ply < ply && !game.is_over()) {
    const Request request{.level = Level::hard, .seed = static_cast<std::uint64_t>(game.position().ply)};
    game.play(searcher.search(game.rules(), game.position(), request).best().move());
  }
}

Report search_afresh(const Game& game, const BenchWorkload& workload, Searcher& searcher) {
  const bool is_solved = count(game.position().empty()) <= workload.solved_empties;
  searcher.forget();
  const Limits limits = is_solved ? Limits{.depth = kMaxDepth} : workload.limits;
  return searcher.search(game.rules(), game.position(), {.limits = limits});
}

std::string_view bench_label(const Game& game) {
  const NetKind net = net_for(game.rules(), game.position());
  return net != nullptr ? name_of(net) : name_of(game.kind());
}

}  // namespace

void run_bench(std::optional<GameKind> only_game, const std::function<void(std::string_view)>& print) {
  Searcher searcher;
  Report total;
  for (const GameKind kind : all_games()) {
    if (only_game && kind != *only_game) continue;
    for (const BenchWorkload& workload : search_of(kind).bench) {
      Game game(make_rules(kind, workload.settings));
      for (const int ply : workload.plies) {
        play_on_to(game, ply, searcher);
        const Report report = search_afresh(game, workload, searcher);
        print(
            fmt::format("{} ply {} depth {} nodes {}\n", bench_label(game), ply, report.depth, report.nodes));
        total.nodes += report.nodes;
        total.milliseconds += report.milliseconds;
      }
    }
  }
  print(fmt::format("cpu {}\n{} nodes {} nps\n", name_of(active_cpu_level()), total.nodes,
                    total.nodes_per_second()));
}

}  // namespace cornerstone

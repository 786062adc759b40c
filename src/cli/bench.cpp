#include "search/bench.h"

#include <memory>
#include <optional>

#include "cli/commands.h"
#include "cli/outcome.h"
#include "cli/validators.h"
#include "core/game_module.h"

namespace cornerstone::cli {

void add_bench(CLI::App& app) {
  CLI::App* bench =
      app.add_subcommand("bench", "Run a fixed search of each game, and print its nodes and speed");
  const auto only_game = std::make_shared<std::optional<GameKind>>();
  bench->add_option("--game", "Search only this game")
      ->type_name(game_names("|"))
      ->check(parsed_into(*only_game, parse_game_kind));
  bench->callback([only_game] { run_bench(*only_game, print_now); });
}

}  // namespace cornerstone::cli

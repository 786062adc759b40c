#include <cstdint>
#include <memory>

#include "base/progress.h"
#include "cli/commands.h"
#include "cli/match_flags.h"
#include "cli/outcome.h"
#include "cli/validators.h"
#include "core/notation.h"
#include "match/even_openings.h"

namespace cornerstone::cli {
namespace {

struct OpeningsFlags {
  RulesPtr rules = match::default_match_rules(default_game());
  match::SuiteRequest suite;
};

void write_openings(const OpeningsFlags& flags) {
  ProgressBar bar(static_cast<std::uint64_t>(flags.suite.count));
  std::uint64_t written = 0;
  match::find_even_openings(flags.rules, flags.suite, [&](const Game& game) {
    bar.erase();
    print_now(moves_text(game.moves()) + '\n');
    bar.show(++written);
  });
}

}  // namespace

void add_openings(CLI::App& app) {
  CLI::App* command = app.add_subcommand("openings", "Write different openings that a search finds even");
  const auto flags = std::make_shared<OpeningsFlags>();
  match::SuiteRequest& suite = flags->suite;
  add_game_flags(*command, flags->rules);
  command->add_option("--count", suite.count, "How many")
      ->type_name("N")
      ->required()
      ->transform(in_range(1, match::kMaxGames));
  command->add_option("--plies", suite.plies, "The length of each (default: 8)")
      ->type_name("N")
      ->transform(in_range(1, 200));
  command->add_option("--within", suite.within, "How far a score may be from 0, in hundredths (default: 100)")
      ->type_name("CP")
      ->transform(in_range(0, 10'000));
  command->add_option("--nodes", suite.nodes, "For the search of each (default: 100000)")
      ->type_name("N")
      ->transform(in_range(1, 1'000'000'000'000));
  command->add_option("--seed", suite.seed, "Picks the openings (default: 1)")
      ->type_name("N")
      ->transform(in_range(0, kMaxSeed));
  command->callback([flags] { write_openings(*flags); });
}

}  // namespace cornerstone::cli

#include "cli/net_flags.h"

#include <fmt/format.h>

#include <algorithm>

#include "cli/outcome.h"
#include "cli/validators.h"

namespace cornerstone::cli {

void NetFlags::add_to(CLI::App& command) {
  command.add_option("--game")
      ->description(fmt::format("Whose net it is for (default: {})", name_of(game)))
      ->type_name(game_names("|"))
      ->check(parsed_into(game, parse_game_kind));
  command.add_option("--rules", rules, "Ugolki's layout, as in the rules (default: 9)")->type_name("LAYOUT");
}

std::unique_ptr<train::Trainer> NetFlags::trainer() const {
  return apply_flags([&] { return train::training_of(game).make_trainer(rules); });
}

train::DeepTrainer NetFlags::deep_trainer() const {
  return apply_flags([&] { return train::training_of(game).make_deep_trainer(rules); });
}

GameKind game_labelled_by_default() {
  const auto says_so = [](GameKind game) {
    return game->training != nullptr && game->training().is_labelled_by_default;
  };
  const auto game = std::ranges::find_if(all_games(), says_so);
  return game != all_games().end() ? *game : default_game();
}

void refuse_flags(const CLI::App& command, GameKind game, std::initializer_list<const char*> flags) {
  for (const char* flag : flags) {
    if (command.count(flag) > 0)
      throw UsageError(fmt::format("{} takes no {}", capitalised_name(game), flag));
  }
}

}  // namespace cornerstone::cli

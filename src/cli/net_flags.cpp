#include "cli/net_flags.h"

#include <fmt/format.h>

#include "cli/outcome.h"
#include "cli/validators.h"
#include "train/label_folder.h"
#include "train/weights_files.h"

namespace cornerstone::cli {

void NetFlags::add_to(CLI::App& command, std::string_view default_note) {
  command.add_option("--game")
      ->description(fmt::format("Whose net it is for (default: {})", default_note))
      ->type_name(game_names("|"))
      ->check(parsed_into(game_, parse_game_kind));
  command.add_option("--rules", rules_, "Ugolki's layout, or \"16 overstay count\" (default: 9)")
      ->type_name("LAYOUT");
}

NetKind NetFlags::net() const {
  return apply_flags([&] { return train::training_of(game_.value_or(default_game())).net_named(rules_); });
}

NetKind NetFlags::net_for_labels(const std::filesystem::path& folder) const {
  const NetKind named = net();
  if (!rules_.empty()) return named;
  const NetKind labelled = train::net_of_labels(folder);
  return !game_ || *game_ == train::game_of(labelled) ? labelled : named;
}

Weights starting_weights(NetKind net, const std::filesystem::path& file) {
  return file.empty() ? Weights::embedded(net) : train::load_weights(file, net);
}

void refuse_flags(const CLI::App& command, GameKind game, std::initializer_list<const char*> flags) {
  for (const char* flag : flags) {
    if (command.count(flag) > 0)
      throw UsageError(fmt::format("{} takes no {}; check --game", capitalised_name(game), flag));
  }
}

}  // namespace cornerstone::cli

// The flags that say which net `train`, `label` or `fit` works on.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "cli/commands.h"
#include "train/game_training.h"

namespace cornerstone::cli {

class NetFlags {
 public:
  // `default_note` is what the help says of the default game.
  void add_to(CLI::App& command, std::string_view default_note = name_of(default_game()));

  // These throw a UsageError. The second takes from the folder of labels whatever the flags leave open.
  NetKind net() const;
  NetKind net_for_labels(const std::filesystem::path& folder) const;

 private:
  std::optional<GameKind> game_;
  std::string rules_;
};

// The built-in ones if `file` is empty.
Weights starting_weights(NetKind net, const std::filesystem::path& file);

// Throws a UsageError if any of these flags was given.
void refuse_flags(const CLI::App& command, GameKind game, std::initializer_list<const char*> flags);

}  // namespace cornerstone::cli

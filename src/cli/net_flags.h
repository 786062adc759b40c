// The flags that say which net `train`, `label` or `fit` works on.
#pragma once

#include <string>

#include "cli/commands.h"
#include "train/game_training.h"

namespace cornerstone::cli {

struct NetFlags {
  // `game` is the default until the flags are parsed.
  void add_to(CLI::App& command);

  // These throw a UsageError.
  std::unique_ptr<train::Trainer> trainer() const;
  train::DeepTrainer deep_trainer() const;

  GameKind game;
  std::string rules;
};

GameKind game_labelled_by_default();

// Throws a UsageError if any of these flags was given.
void refuse_flags(const CLI::App& command, GameKind game, std::initializer_list<const char*> flags);

}  // namespace cornerstone::cli

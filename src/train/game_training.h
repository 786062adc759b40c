// What training needs of a game.
#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "core/game_module.h"
#include "train/deep_trainer.h"
#include "train/trainer.h"

namespace cornerstone::train {

struct GameTraining {
  // The recipe that starts from nothing, for the net that `rules` names. Throws a bad-argument Error.
  std::unique_ptr<Trainer> (*make_trainer)(std::string_view rules);
  // The way to go on from that net. Throws likewise.
  DeepTrainer (*make_deep_trainer)(std::string_view rules);
  // `label` and `fit` take this game unless told otherwise, as scripts for release 1.1 expect.
  bool is_labelled_by_default = false;
};

// Throws a bad-argument Error if the game has no net.
inline const GameTraining& training_of(GameKind game) {
  if (game->training != nullptr) return game->training();
  throw Error(ErrorCode::bad_argument, std::string(name_of(game)) + " has no net to train");
}

}  // namespace cornerstone::train

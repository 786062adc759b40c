// What training needs of a game.
#pragma once

#include <memory>
#include <string_view>

#include "core/game_module.h"
#include "train/deep_trainer.h"
#include "train/trainer.h"

namespace cornerstone::train {

struct GameTraining {
  // The recipe that starts from nothing, for the net that `rules` names. Throws a bad-argument Error.
  std::unique_ptr<Trainer> (*make_trainer)(std::string_view rules);
  // Null if the game's nets cannot go on from deep labels.
  const DeepTrainer* deep;
};

}  // namespace cornerstone::train

// The game in progress against each opponent, and the remembered choices.
#pragma once

#include <optional>
#include <string>

#include "play/saved_game.h"
#include "play/state_folder.h"

namespace cornerstone::play {

class Saves {
 public:
  // Both must outlive it.
  Saves(StateFolder& folder, Notes& notes) : folder_(folder), notes_(notes) {}

  // These set a damaged or newer file aside, and then go on as if there were none.
  void load_choices(Choices& choices);
  std::optional<SavedGame> load_game(const Choices& choices);

  void store_choices(const Choices& choices);
  // Returns whether the game is now on disk.
  bool store_game(const Choices& choices, const SavedGame& saved);
  // Backs up the current game, and what another window has put in its save. Returns whether a new game
  // may begin. If a backup fails it may only at the second asking, and is then not stored.
  bool make_room(const Choices& choices, const SavedGame& current);

 private:
  enum class Backup { not_failed, failed, given_up };

  bool keep_games(const Choices& choices, const SavedGame& current);
  bool keep_other_game(const std::string& name, const SavedGame& other);
  std::optional<SavedGame> read_game(const std::string& name, const Choices& choices);

  StateFolder& folder_;
  Notes& notes_;
  std::string stored_choices_;
  // Of the save that was loaded last.
  std::string stored_game_;  // as this window last saw it
  Backup backup_ = Backup::not_failed;
};

}  // namespace cornerstone::play

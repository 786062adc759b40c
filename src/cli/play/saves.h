// Saved games and remembered choices. No failure here ends a game: it becomes a note to the player.
#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <set>

#include "cli/play/notes.h"

namespace cornerstone::cli::play {

struct SavedGame {
  Game game;
  Side player;  // the side that the computer does not play
};

class Saves {
 public:
  explicit Saves(Notes& notes);

  // These set a damaged or newer file aside, and then go on as if there were none.
  void load_choices(Choices& choices);
  std::optional<SavedGame> load_game(const Choices& choices);

  void store_choices(const Choices& choices);
  // Returns whether the game is now on disk.
  bool store_game(const Choices& choices, const SavedGame& saved);
  // Keeps a game that a new one replaces, until the next is replaced in its turn.
  void store_previous_game(const Choices& choices, const SavedGame& saved);

 private:
  // `parse` throws an Error if the text is damaged.
  void load(const std::string& name, const std::function<void(std::string_view)>& parse);
  void set_aside(const std::string& name, bool is_newer);
  bool store(const std::string& name, std::string_view text);

  Notes& notes_;
  std::optional<std::filesystem::path> folder_;
  std::set<std::string> untouchable_;  // bad files that could not be moved
  std::string stored_choices_;
};

}  // namespace cornerstone::cli::play

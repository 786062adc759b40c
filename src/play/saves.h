// Saved games and remembered choices. No failure here ends a game: it becomes a note to the player.
#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <set>

#include "play/game_clock.h"
#include "play/notes.h"

namespace cornerstone::play {

// How a game has ended off the board.
struct Concession {
  enum Cause { resignation, time, agreement };

  Cause cause;
  std::optional<Side> winner;
};

struct SavedGame {
  Game game;
  Side player;  // the side that the computer does not play
  GameClock clock;
  std::optional<Concession> concession;

  // Whether a person has made a move in it.
  bool has_been_played(const Choices& choices) const;
};

class Saves {
 public:
  // With no folder, nothing is saved.
  Saves(std::optional<std::filesystem::path> folder, Notes& notes);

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
  bool keep_other_game(const std::string& name, const Choices& choices, const SavedGame& other);
  std::optional<SavedGame> read_game(const std::string& name, const Choices& choices);
  // With the first number between the two that no file has.
  std::string unused_name(const std::string& before, const std::string& after = {}) const;
  // `parse` throws an Error if the text is damaged.
  void load(const std::string& name, const std::function<void(std::string_view)>& parse);
  void set_aside(const std::string& name, bool is_newer);
  bool store(const std::string& name, std::string_view text);

  Notes& notes_;
  std::optional<std::filesystem::path> folder_;
  std::set<std::string> untouchable_;  // bad files that could not be moved
  std::string stored_choices_;
  // Of the save that was loaded last.
  std::string stored_game_;  // as this window last saw it
  Backup backup_ = Backup::not_failed;
};

}  // namespace cornerstone::play

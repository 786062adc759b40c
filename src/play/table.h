// The game on the table: who plays which side, and how it starts, resumes and is saved after every change.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "engine/engine.h"
#include "play/saves.h"

namespace cornerstone::play {

class Table {
 public:
  // The first three must outlive it. A seed of zero comes from the clock.
  Table(const Choices& choices, Saves& saves, Notes& notes, std::uint64_t seed);

  const Game& game() const { return engine_.game(); }
  bool is_computer(Side side) const { return choices_.has_computer() && side != player_; }
  bool is_saved() const { return is_saved_; }

  // Resumes the chosen game and level, unless it has no save or a new game is wanted.
  void open(bool wants_new_game = false);
  void start_new();
  // If the game differs from these choices, starts a new one, unless that would drop a game in progress.
  void heed(std::span<const Setting* const> chosen);

  void play(Move move);
  Move computer_move();
  // The expert's move, or its opinion of the given one.
  Hint hint(std::optional<Move> given);
  // These return the plies in playing order; none if there is nothing to undo or redo.
  std::vector<Move> undo();
  std::vector<Move> redo();

 private:
  void replace_game(bool is_players_turn_to_start);
  void deal(bool is_players_turn_to_start);
  void take_up(const SavedGame& saved);
  void save();
  bool player_started() const { return game().start().turn == player_; }
  bool player_has_moved() const;
  bool obeys(const Setting& setting) const;

  const Choices& choices_;
  Saves& saves_;
  Notes& notes_;
  Engine engine_;
  Side player_ = Side::white;
  bool is_saved_ = false;
};

}  // namespace cornerstone::play

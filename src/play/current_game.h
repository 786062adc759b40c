// The game being played: who plays which side, and how it starts, resumes and is saved after every change.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "book/names.h"
#include "engine/engine.h"
#include "play/saves.h"

namespace cornerstone::play {

class CurrentGame {
 public:
  // The first three must outlive it. A seed of zero comes from the clock.
  CurrentGame(const Choices& choices, Saves& saves, Notes& notes, int seed);

  const Game& game() const { return engine_.game(); }
  bool is_computer(Side side) const { return choices_.has_computer() && side != player_; }
  bool is_over() const { return game().is_over() || concession_; }
  const std::optional<Concession>& concession() const { return concession_; }
  const GameClock& clock() const { return clock_; }
  std::string_view opening() const { return book::opening_of(engine_.game()); }
  std::uint64_t games_begun() const { return engine_.games_begun(); }
  bool is_saved() const { return is_saved_; }

  // Resumes the chosen game and level, unless it has no save or a new game is wanted.
  void open(bool wants_new_game = false);
  void start_new();
  // The rules that a new game would have.
  RulesPtr rules_for_next_game() const;
  // Goes on from there in place of the open game, which must be of the same kind.
  void start_from(const Game& start);
  // If the game differs from these choices, starts a new one, unless that would drop a game in progress.
  void apply_choices(std::span<const Setting* const> chosen);

  void play(Move move, std::int64_t used_ms = 0);
  // Ends the game if the side to move has no more time than that.
  void check_time(std::int64_t used_ms);
  void concede(const Concession& concession);
  Move computer_move();
  bool computer_accepts_draw() { return engine_.would_accept_draw(opposite(player_)); }
  std::vector<Line> move_values() { return engine_.move_values(); }
  // The expert's move or the given one, and what the expert says of it.
  std::pair<Move, std::string> hint(std::optional<Move> given);
  // Lets a game that was ended off the board go on. Returns whether there was one.
  bool reopen();
  // These return the plies in playing order; none if there is nothing to undo or redo.
  std::vector<Move> undo();
  std::vector<Move> redo();

 private:
  void replace_game(bool is_players_turn_to_start);
  void begin_game(bool is_players_turn_to_start);
  void set_up(const SavedGame& saved);
  SavedGame as_saved() const { return {game(), player_, clock_, concession_}; }
  void save();
  bool player_started() const { return game().start().turn == player_; }
  bool player_has_moved() const;
  bool is_as_chosen(const Setting& setting) const;

  const Choices& choices_;
  Saves& saves_;
  Notes& notes_;
  Engine engine_;
  Side player_ = Side::white;
  GameClock clock_;
  std::optional<Concession> concession_;
  bool is_saved_ = false;
};

}  // namespace cornerstone::play

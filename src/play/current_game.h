// The game being played: who plays which side, and how it starts, resumes and is saved after every change.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "book/names.h"
#include "engine/engine.h"
#include "play/history.h"
#include "play/saves.h"

namespace cornerstone::play {

class CurrentGame {
 public:
  // The first four must outlive it. A seed of zero comes from the clock.
  CurrentGame(const Choices& choices, Saves& saves, History& history, Notes& notes, int seed);

  const Game& game() const { return engine_.game(); }
  const Terms& terms() const { return terms_; }
  SavedGame as_saved() const { return {game(), terms_}; }
  bool is_computer(Side side) const { return !terms_.is_person(side); }
  bool is_over() const { return game().is_over() || terms_.concession; }
  const std::optional<Concession>& concession() const { return terms_.concession; }
  const GameClock& clock() const { return terms_.clock; }
  // Whether this position, or the one before it, has stood three times.
  bool has_repeated() const;
  std::string_view opening() const { return book::opening_of(engine_.game()); }
  std::uint64_t games_begun() const { return engine_.games_begun(); }
  bool is_saved() const { return is_saved_; }

  // Resumes the chosen game and level, unless it has no save or a new game is wanted.
  void open(bool wants_new_game = false);
  // After a start that was drawn by chance, it draws another.
  void start_new();
  // With the rules that a new game would have, unless the start has its own. Throws like `game_at`.
  Game game_for(const Start& start);
  // Goes on from there in place of the open game, which must be of the same kind.
  void start_from(const Game& start, const std::optional<Start>& next_start = std::nullopt);
  // If the game differs from these choices, starts a new one, unless that would drop a game in progress.
  void apply_choices(std::span<const Setting* const> chosen);

  void play(Move move, std::int64_t used_ms = 0);
  // Ends the game if the side to move has no more time than that.
  void check_time(std::int64_t used_ms);
  void concede(const Concession& concession);
  Move computer_move();
  bool computer_accepts_draw() { return engine_.would_accept_draw(opposite(terms_.player)); }
  // An unfinished game then no longer counts toward the rating. Everything below does this too.
  void stop_rating();
  std::vector<Line> move_values();
  std::vector<Line> book_moves();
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
  void begin_from(const Game& start, bool is_players_turn_to_start, const std::optional<Start>& next_start);
  void begin(SavedGame fresh);
  void set_up(const SavedGame& saved);
  void announce_automatic_rule();
  int chosen_elo(const Game& game);
  int moves_copied(Side side) const;
  void keep_if_finished();
  void save();
  bool player_started() const { return game().start().turn == terms_.player; }
  bool player_has_moved() const { return as_saved().has_been_played(); }
  bool is_as_chosen(const Setting& setting) const;

  const Choices& choices_;
  Saves& saves_;
  History& history_;
  Notes& notes_;
  Random random_;
  Engine engine_;
  Terms terms_;
  bool is_saved_ = false;
};

}  // namespace cornerstone::play

// A game with all that `play` knows of it, and its form as a record.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "play/choices.h"
#include "play/game_clock.h"
#include "play/starts.h"

namespace cornerstone::play {

constexpr int kSavedGameVersion = 2;

// How a game has ended off the board.
struct Concession {
  enum Cause { resignation, time, agreement };

  Cause cause;
  std::optional<Side> winner;
};

// Everything about a game but its rules and moves.
struct Terms {
  Side player = Side::white;  // the side that the computer does not play
  std::string opponent;       // as `Choices::opponent` names it
  int computer_elo = 0;       // zero if it is not known
  GameClock clock;
  std::optional<Concession> concession;
  std::string id;  // stays through undo, and is empty in version 1
  bool is_rated = false;
  std::size_t given_plies = 0;      // those that were on the board before anybody chose a move
  std::optional<Start> next_start;  // if `new` is to draw one

  bool has_computer() const { return opponent != kNoComputer; }
  bool is_person(Side side) const { return !has_computer() || side == player; }
};

struct SavedGame {
  Game game;
  Terms terms;

  bool is_over() const { return game.is_over() || terms.concession; }
  std::optional<Side> winner() const {
    return terms.concession ? terms.concession->winner : game.outcome().winner;
  }
  // Whether it has a move of a person's side, from that ply on.
  bool has_been_played(std::size_t first_ply = 0) const;
};

records::Record record_of(const SavedGame& saved);
// Throws a bad-file Error.
SavedGame saved_game_in(const records::Record& record);

}  // namespace cornerstone::play

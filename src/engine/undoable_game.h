// A game in progress, with unlimited undo and redo.
#pragma once

#include <vector>

#include "core/game.h"

namespace cornerstone {

enum class Chooser : std::uint8_t { player, engine };

class UndoableGame {
 public:
  // The moves of `engine_side` count as the engine's, and all others as the player's.
  explicit UndoableGame(Game game, std::optional<Side> engine_side = std::nullopt);

  const Game& game() const { return game_; }

  // The move must be legal.
  void play(Move move, Chooser chooser);
  // The player's moves, all or none. Returns them, without a forced pass that was supplied before the first.
  std::vector<Move> play_text(Words words);
  // Throws an Error if the game could not have been played under them.
  void change_rules(const RulesPtr& rules);

  // Back to the player's last choice, or one ply if there is none. A pass is never a choice.
  // These return the plies taken back, latest first, or throw a nothing-to-undo Error.
  std::vector<Move> undo();
  std::vector<Move> undo(std::size_t plies);
  // Replays what the last undo took back. Throws a nothing-to-redo Error.
  std::vector<Move> redo();

 private:
  struct Ply {
    Move move;
    Chooser chooser;
  };

  void note_chooser(std::size_t index, Chooser chooser);

  Game game_;
  std::vector<std::size_t> choices_;      // which moves the player chose, in order
  std::vector<std::vector<Ply>> undone_;  // what each undo took back, in playing order
};

}  // namespace cornerstone

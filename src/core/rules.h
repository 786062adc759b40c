// What cold code (protocols, records, the referee) sees of a game: its rules under one choice of settings.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/text.h"
#include "core/position.h"

namespace cornerstone {

// A game is known by its module: see core/game_module.h.
struct GameModule;
using GameKind = const GameModule*;

class Rules;
using RulesPtr = std::shared_ptr<const Rules>;

// Immutable, so threads may share it.
class Rules {
 public:
  virtual ~Rules() = default;

  virtual GameKind kind() const = 0;

  // The settings that the module declares, such as "9 40on first white limit off mirror on".
  std::string settings_text() const;
  // These rules with some settings changed. Throws a bad-argument Error.
  RulesPtr with(Words changes) const;

  virtual Position start() const = 0;
  virtual Outcome outcome(const Position& position) const = 0;
  // Sorted by name. Just a pass if that is forced, and nothing once the game is over.
  virtual std::vector<Move> legal_moves(const Position& position) const = 0;
  // Whether the game goes on and a pass is the only move.
  virtual bool must_pass(const Position& position) const = 0;
  // The move must be legal.
  virtual Position after(const Position& position, Move move) const = 0;

  // A side's men in its target, or its discs.
  virtual int score(const Position& position, Side side) const = 0;
  // The moves that the side to move has left to clear its home, if a rule says that it must.
  virtual std::optional<int> deadline(const Position& position) const = 0;
  // Every square stood on along a shortest chain; or the disc placed, then those turned. Empty for a pass.
  virtual std::vector<Square> path(const Position& position, Move move) const = 0;

  virtual std::string position_text(const Position& position) const = 0;
  // Throws a bad-position Error.
  virtual Position parse_position(std::string_view text) const = 0;

  // The part of a word that is its first move: all of it, unless the game lets moves run together.
  virtual std::string_view first_move_in(std::string_view word) const = 0;
  // Reads a move other than a pass, in an unfinished game. Throws IllegalMove.
  virtual Move parse_move(const Position& position, std::string_view text) const = 0;
};

}  // namespace cornerstone

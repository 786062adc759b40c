// Seeded positions in which engines tend to get the rules wrong.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/game.h"

namespace cornerstone::match {

// In the last position of each game the mover has a move, and not just a pass.
struct PositionSet {
  std::string_view name;
  std::vector<Game> games;  // the shortest first
};

// Up to `count` of each kind that occurs under these rules.
std::vector<PositionSet> positions_to_check(const RulesPtr& rules, std::size_t count, std::uint64_t seed);

// Always the same one. It is shorter if the rules leave no more to play.
Game ordinary_game(const RulesPtr& rules, std::size_t plies);

// The game's positions from `first` to `last`, with the first as a set-up position.
Game part_of(const Game& game, std::size_t first, std::size_t last);

// The one that jumps or turns most.
Move longest_move(const Game& game);

// Texts that look like moves, but are illegal here.
std::vector<std::string> illegal_moves(const Game& game);

}  // namespace cornerstone::match

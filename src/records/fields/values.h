// What one value of a table or of JSON holds.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "records/game_records.h"
#include "records/pgn/pgn_reader.h"

namespace cornerstone::records {

enum class Content : std::uint8_t {
  other,
  square,  // one, and no more
  moves,   // that open no game
  game,    // two legal plies or more, or a whole record
  board,
};

Content content_of(std::string_view value, const Assumptions& assumptions);

// Whether these are games, and not the moves of one. Empty values do not count.
bool are_games(std::span<const std::string> values, const Assumptions& assumptions);
// How far the values are legal as the moves of one game.
Progress progress_together(std::span<const std::string> values, const Assumptions& assumptions);

std::optional<WrittenPosition> board_in(std::string_view value, const Assumptions& assumptions);

// The text of each GGF or SGF game, sound or not, whatever stands around it.
std::vector<std::string> trees_in(std::string_view value);

// A list of moves, or a whole game in PGN, GGF or SGF. Throws an Error, whose lines count from the value's
// start.
PgnGame game_in(std::string_view value, const Assumptions& assumptions);

}  // namespace cornerstone::records

// A game that is given as named values: a row of a table, or an object of JSON.
#pragma once

#include <string>
#include <vector>

#include "records/game_records.h"
#include "records/moves/reading.h"

namespace cornerstone::records {

// In JSON a name is a path of keys, with dots between them. A lone value has no name.
using Fields = std::vector<Tag>;

inline std::string_view last_key_of(std::string_view path) { return path.substr(path.rfind('.') + 1); }

// "Black" for "players.black", and for "game.black" beside "game.moves", but not for "clock.black".
std::string_view tag_at(std::string_view path, std::string_view moves_field);

struct Board {
  std::size_t field;
  std::size_t turn_field;  // the one that holds its side to move, which may be its own
  std::string text;        // with that side
  WrittenPosition position;
  bool is_named_start;
};

// Those that are named as a start come first.
std::vector<Board> boards_in(const Fields& fields, const Assumptions& assumptions);
bool is_legal_from(const Board& board, const Movetext& moves, const Assumptions& assumptions);

// Names both fields, and the flag that chooses.
std::string two_readings(std::string_view name, std::string_view other);

// The other fields become tags. Throws an Error, also if there are neither moves nor a board.
Record record_of(Fields fields, std::string_view moves_field, const Assumptions& assumptions);

}  // namespace cornerstone::records

// A game that is given as named values: a row of a table, or an object of JSON.
#pragma once

#include <optional>
#include <vector>

#include "records/moves/reading.h"

namespace cornerstone::records {

using Fields = std::vector<Tag>;

// How many plies a text has, if it is a game's moves and nothing comes before them. It counts up to the first
// that is illegal.
Progress progress_of(std::string_view text, const Assumptions& assumptions);

// The one that is named for them, or else a whole record, or else the one with the longest legal run, of two
// plies or more. Failing those, one that lies inside JSON's "moves".
std::optional<std::size_t> field_of_moves(const Fields& fields, const Assumptions& assumptions);
bool has_board(const Fields& fields, const Assumptions& assumptions);

// The other fields become tags. Throws an Error, also if there are neither moves nor a board.
Record record_of(Fields fields, std::optional<std::size_t> moves, std::size_t line,
                 const Assumptions& assumptions);

}  // namespace cornerstone::records

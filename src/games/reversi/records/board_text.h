// A Reversi board in any of the usual alphabets, on one line or drawn in rows.
#pragma once

#include <optional>
#include <string_view>

#include "records/game_records.h"

namespace cornerstone::reversi {

// Whether a line starts with about a row of cells, or more.
bool starts_with_cells(std::string_view line);

// Empty if `text` does not start like a board.
std::optional<records::WrittenPosition> written_board(std::string_view text);

}  // namespace cornerstone::reversi

// A Reversi board in any of the usual alphabets, on one line or drawn in rows.
#pragma once

#include <optional>
#include <string_view>

#include "records/lists/positions.h"

namespace cornerstone::records {

// Whether a line starts with about a row of cells, or more.
bool starts_with_cells(std::string_view line);

// Empty if `text` does not start like a board.
std::optional<WrittenPosition> reversi_position(std::string_view text);

}  // namespace cornerstone::records

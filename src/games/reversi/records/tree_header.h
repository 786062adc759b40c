// What the properties before the first move of a GGF or SGF game say.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/square.h"
#include "records/game_records.h"
#include "records/moves/reading.h"
#include "records/trees/properties.h"

namespace cornerstone::reversi {

struct TreeHeader {
  records::TreeForm form;
  std::size_t size;  // in properties
  records::Start start;
  bool counts_rows_up = false;  // as GoGui does, whose point "aa" is a8
};

// Throws an Error for another board size or a bad start.
TreeHeader read_header(const records::Properties& properties, const records::Assumptions& assumptions);

constexpr Square upside_down(Square square) { return square_at(file_of(square), 7 - rank_of(square)); }

// "f5", or SGF's own "fe".
std::optional<Square> parse_point(std::string_view text);

}  // namespace cornerstone::reversi

// What the properties before the first move of a GGF or SGF game say.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "records/game_records.h"
#include "records/moves/reading.h"
#include "records/trees/properties.h"

namespace cornerstone::reversi {

struct TreeHeader {
  records::TreeForm form;
  std::size_t size;  // in properties
  records::Start start;
};

// Throws an Error for another board size or a bad start.
TreeHeader read_header(const records::Properties& properties, const records::Assumptions& assumptions);

// GGS's TY[] is the size, then letters for the kind of game.
inline bool is_anti_reversi(std::string_view type) {
  return type.find_first_of("aA") != std::string_view::npos;
}

// "f5", or SGF's own "fe".
std::optional<Square> parse_point(std::string_view text);

}  // namespace cornerstone::reversi

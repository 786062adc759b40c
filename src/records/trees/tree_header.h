// What the properties before the first move of a GGF or SGF game say.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "records/moves/reading.h"
#include "records/trees/properties.h"

namespace cornerstone::records {

struct TreeHeader {
  TreeForm form;
  std::size_t size;  // in properties
  Start start;
};

// Throws an Error for another game, another board size or a bad start.
TreeHeader read_header(const Properties& properties, const Assumptions& assumptions);

// Whether it is B[] or W[].
inline bool is_move(const Properties::Property& property) {
  return property.name == "B" || property.name == "W";
}

// "f5", or SGF's own "fe".
std::optional<Square> parse_point(std::string_view text);

}  // namespace cornerstone::records

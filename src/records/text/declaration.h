// Finds SGF's CA[] in bytes that have not been decoded yet.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

namespace cornerstone::records {

// The first node of an SGF or GGF game.
struct RootNode {
  std::size_t start;
  std::size_t end;
  std::string_view encoding;  // empty if it declares none
};

std::optional<RootNode> next_root_node(std::string_view bytes, std::size_t from);

}  // namespace cornerstone::records

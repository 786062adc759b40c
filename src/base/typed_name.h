// A file's name as it is typed in a command, where no shell reads it.
#pragma once

#include <string_view>

namespace cornerstone {

// Drops one pair of quotes around the whole name. People add them by habit, and file managers when pasting.
constexpr std::string_view unquoted(std::string_view name) {
  const bool is_quoted =
      name.size() > 2 && name.front() == name.back() && (name[0] == '"' || name[0] == '\'');
  return is_quoted ? name.substr(1, name.size() - 2) : name;
}

}  // namespace cornerstone

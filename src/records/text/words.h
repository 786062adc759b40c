// Small tests of text, and taking it off the front of a view.
#pragma once

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <string_view>

#include "base/text.h"

namespace cornerstone::records {

// An ASCII character that is neither a letter nor a digit.
constexpr bool is_mark(char c) {
  return static_cast<unsigned char>(c) < 0x80 && !is_letter(c) && !is_digit(c);
}

inline std::string_view without_marks(std::string_view text) {
  while (!text.empty() && is_mark(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_mark(text.back())) text.remove_suffix(1);
  return text;
}

inline bool is_ascii(std::string_view text) {
  // Eight bytes at a time, because every byte of a file passes through here.
  std::uint64_t seen = 0;
  for (std::uint64_t eight = 0; text.size() >= sizeof eight; text.remove_prefix(sizeof eight)) {
    std::memcpy(&eight, text.data(), sizeof eight);
    seen |= eight;
  }
  for (const char c : text) seen |= static_cast<unsigned char>(c);
  return (seen & 0x8080808080808080) == 0;
}

inline bool holds(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

inline bool starts_ignoring_case(std::string_view text, std::string_view start) {
  return same_ignoring_case(text.substr(0, start.size()), start);
}

inline void drop(std::string_view& text, std::string_view characters) {
  text.remove_prefix(std::min(text.find_first_not_of(characters), text.size()));
}

// A field of a position. It does not look past the end of the line.
inline std::string_view take_field(std::string_view& text) {
  drop(text, " \t");
  const std::string_view word = text.substr(0, text.find_first_of(" \t\n;,"));
  text.remove_prefix(word.size());
  return word;
}

}  // namespace cornerstone::records

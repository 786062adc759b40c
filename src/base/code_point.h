#pragma once

#include <string_view>

namespace cornerstone {

// Of one well-formed UTF-8 character.
inline char32_t code_point_of(std::string_view character) {
  char32_t code = static_cast<unsigned char>(character[0]);
  if (character.size() > 1) code &= 0x7fU >> character.size();
  for (const char c : character.substr(1)) code = code << 6 | (c & 0x3f);
  return code;
}

}  // namespace cornerstone

// Makes the texts that tests send.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace cornerstone::test {

using Lines = std::vector<std::string>;

inline std::string replaced(std::string text, std::string_view old_part, std::string_view new_part) {
  for (std::size_t at = text.find(old_part); at != std::string::npos;
       at = text.find(old_part, at + new_part.size())) {
    text.replace(at, old_part.size(), new_part);
  }
  return text;
}

inline std::string repeated(std::string_view text, std::size_t times) {
  std::string all;
  while (times-- > 0) all += text;
  return all;
}

}  // namespace cornerstone::test

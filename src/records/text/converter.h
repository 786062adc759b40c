// The system's conversion of one encoding to UTF-8.
#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <string_view>

namespace cornerstone::records {

// U+FFFD, which stands for bytes that are no character.
constexpr std::string_view kReplacementCharacter = "\xEF\xBF\xBD";

class Converter {
 public:
  // Null if the system has no such encoding.
  static std::unique_ptr<Converter> open(const std::string& encoding);

  virtual ~Converter() = default;

  // 2 for UTF-16, 4 for UTF-32, and otherwise 1.
  virtual std::size_t unit_bytes() const = 0;

  // Returns how many bytes it used: all, unless they end inside a character.
  virtual std::size_t append(std::string_view bytes, bool is_last, std::string& text) = 0;
};

}  // namespace cornerstone::records

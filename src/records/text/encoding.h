// From the bytes that people's editors save to UTF-8 with plain line feeds.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "records/text/byte_input.h"

namespace cornerstone::records {

struct Encoding {
  std::size_t unit_bytes = 1;  // 2 for UTF-16 and 4 for UTF-32
  bool is_big_endian = false;
};

// Empty if these first bytes of a file are not text.
std::optional<Encoding> encoding_of(std::string_view head);

bool is_ascii(std::string_view text);

// The character must be well-formed UTF-8 of two bytes or more.
char32_t code_point_of(std::string_view character);

// Text that is not UTF-8 is taken as Windows-1252, which includes Latin-1, or as Windows-1251 if it looks
// Russian.
std::string to_utf8(std::string_view line);

class Decoder {
 public:
  Decoder(ByteInput& bytes, const Encoding& encoding) : bytes_(bytes), encoding_(encoding) {}

  // Adds the next stretch of text, or returns false at the end.
  bool append_to(std::string& text);

 private:
  std::string take_wide_block();
  std::string_view take_narrow_block();
  void append_lines(std::string_view block, std::string& text);

  ByteInput& bytes_;
  Encoding encoding_;
  bool after_return_ = false;
};

}  // namespace cornerstone::records

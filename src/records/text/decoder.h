// From the bytes that people's editors save to UTF-8 with plain line feeds.
#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "records/text/byte_input.h"
#include "records/text/converter.h"
#include "records/text/line_decoder.h"
#include "records/warn.h"

namespace cornerstone::records {

// The encoding is the one that a byte-order mark or SGF's CA[] declares, or else the given one, or else
// UTF-8.
class Decoder {
 public:
  // `given` is the user's encoding, or empty. Throws a ReadFailure.
  Decoder(ByteInput& bytes, const std::string& given, Warn warn);

  // Adds the next stretch of text, or returns false at the end.
  bool append_to(std::string& text);

 private:
  std::string_view next_stretch();
  std::string take_converted(std::string_view stretch);
  void append_lines(std::string_view lines, std::string& text);
  void append_line(std::string_view line, std::string& text);
  void warn_once(const std::string& problem);

  ByteInput& bytes_;
  Warn warn_;
  bool is_marked_ = false;  // the start of the file settles its encoding, whatever a game declares
  std::string declared_;    // by the game that is being read
  std::unique_ptr<Converter> converter_;  // for the text of no such game; null for UTF-8
  LineDecoder line_decoder_;
  std::size_t line_ = 1;
  bool after_return_ = false;
};

}  // namespace cornerstone::records

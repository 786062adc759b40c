// From a file's bytes to UTF-8. Nothing is guessed.
#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "records/text/converter.h"

namespace cornerstone::records {

// The one that a byte-order mark names, or else the given one, or else UTF-8. SGF's CA[] counts only if the
// head is not evidently UTF-8.
std::string encoding_of(std::string_view head, const std::string& given);

// The name under which iconv knows what browsers mean by this one.
std::string usual_name_of(std::string_view encoding);

class Decoder {
 public:
  // Throws a bad-argument Error if there is no such encoding.
  explicit Decoder(std::string_view encoding);

  const std::string& encoding() const { return encoding_; }
  // Text has no zero bytes, unless its characters are wide.
  bool could_be_text(std::string_view bytes) const {
    return unit_bytes_ > 1 || bytes.find('\0') == std::string_view::npos;
  }

  // Takes all of `bytes` but a character that goes on in the next block. Bytes that are no character stay as
  // they are, and the writers spell them \xNN. Returns where in `text` the first of them is, or npos.
  std::size_t decode(std::string_view& bytes, bool is_last, std::string& text);

 private:
  std::string encoding_;
  std::size_t unit_bytes_ = 1;
  std::unique_ptr<Converter> converter_;
};

}  // namespace cornerstone::records

// Reads a line as UTF-8 if it can be, and otherwise in the best encoding that is known for it.
#pragma once

#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <utility>

#include "records/text/converter.h"

namespace cornerstone::records {

class LineDecoder {
 public:
  // `given` is the user's encoding, or empty.
  explicit LineDecoder(std::string given) : given_(std::move(given)) {}

  // Tries the declared encoding, then the given one, and then guesses between Windows-1252 and Windows-1251.
  // Throws a ReadFailure if the system lacks those.
  std::string to_utf8(std::string_view line, std::string_view declared = {});

  // The encoding that was guessed for the last line, or empty if none was.
  std::string_view last_guess() const { return last_guess_; }

 private:
  // Null unless a line that is not UTF-8 could be in this encoding.
  Converter* narrow_converter(std::string_view encoding);

  std::string given_;
  std::string_view last_guess_;
  std::map<std::string, std::unique_ptr<Converter>> converters_;
};

}  // namespace cornerstone::records

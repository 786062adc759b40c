// A line from a UCI engine, read as the specification says: any white space parts words, and unknown words
// are skipped.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/game.h"

namespace cornerstone::match {

// It holds views into the line.
class UciMessage {
 public:
  explicit UciMessage(std::string_view line);

  // Empty if the line has none that we know.
  std::string_view command() const { return words_.empty() ? std::string_view() : words_.front(); }
  bool starts_line() const { return starts_line_; }
  // From the command on, with single spaces, and without the free text that may end an `info` line.
  std::string text() const;

  bool has(std::string_view key) const;
  // These are empty if the key is missing, or has no such value.
  std::string_view word_after(std::string_view key) const;
  std::optional<std::int64_t> number_after(std::string_view key) const;
  std::vector<std::string_view> principal_variation() const;

  // What is wrong with the values of an `info` line's known keys. Empty if nothing is.
  std::string malformation() const;

 private:
  std::vector<std::string_view> words_;
  bool starts_line_ = false;
};

// Why these moves cannot be played from the game's position. Empty if they can. Forced passes may be left
// out.
std::string illegality_of_line(const Game& game, const std::vector<std::string_view>& moves);

// The code of a line such as "error bad-file: ...", by which our own engine refuses a command. Empty for any
// other line.
std::string_view error_code_in(std::string_view line);

}  // namespace cornerstone::match

// Cuts a stream of bytes into command lines, in bounded memory.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace cornerstone::protocol {

constexpr std::size_t kMaxLineBytes = std::size_t{1} << 20;

struct InputLine {
  std::string text;  // trimmed, and never empty; just the start of a line that is too long
  bool is_too_long = false;
};

class LineReader {
 public:
  // Fills the buffer as far as it can, and returns the count: 0 at the end.
  using Source = std::function<std::size_t(std::span<char>)>;

  explicit LineReader(Source source) : source_(std::move(source)), buffer_(std::size_t{1} << 16) {}

  // Skips blank lines and comments. Empty at the end of the input.
  std::optional<InputLine> next();

 private:
  std::optional<InputLine> next_raw();

  Source source_;
  std::vector<char> buffer_;
  std::string_view unread_;
  bool has_ended_ = false;
};

}  // namespace cornerstone::protocol

// Decoded text, read in pieces, with the line number. A view that it returns lasts until it is next used.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <utility>

#include "base/text.h"
#include "records/fault.h"
#include "records/limits.h"
#include "records/text/decoder.h"
#include "records/text/words.h"

namespace cornerstone::records {

class TextInput {
 public:
  explicit TextInput(Decoder decoder) : decoder_(std::move(decoder)) {}

  std::size_t line() const { return line_; }

  // Starts the count towards kMaxGameBytes.
  void begin_game() { game_bytes_ = 0; }
  std::size_t game_bytes() const { return game_bytes_; }

  // Shorter than `size` only at the end.
  std::string_view ahead(std::size_t size) {
    while (rest().size() < size && fill()) continue;
    return rest().substr(0, size);
  }
  bool at_end() { return start_ == buffer_.size() && ahead(1).empty(); }
  // A zero at the end.
  char peek() { return at_end() ? '\0' : buffer_[start_]; }

  // Up to the first character that `stops`, or the end. It gives up soon after `most` bytes.
  template <class Stops>
  std::string_view peek_until(Stops stops, std::size_t most = kMaxGameBytes) {
    std::size_t size = 0;
    do {
      const std::string_view text = rest();
      while (size < text.size() && !stops(text[size])) ++size;
    } while (size == rest().size() && size <= most && fill());
    return rest().substr(0, size);
  }
  std::string_view peek_line() {
    return peek_until([](char c) { return c == '\n'; });
  }
  // The start of the line: enough to tell what it is, however long it goes on.
  std::string_view peek_line_head() {
    const std::string_view head = ahead(256);
    return head.substr(0, head.find('\n'));
  }

  // Moves past text that has been peeked at.
  void skip(std::size_t size) {
    for (const char c : rest().substr(0, size)) line_ += c == '\n' ? 1 : 0;
    start_ += size;
    game_bytes_ += size;
  }
  template <class Stops>
  void skip_until(Stops stops) {
    while (!at_end() && !stops(peek())) skip(peek_until(stops, 0).size());
  }
  void skip_spaces() {
    while (is_space(peek())) skip(1);
  }
  void skip_line() {
    skip_until([](char c) { return c == '\n'; });
    skip(ahead(1).size());
  }

  // Like skipping, but for text that is kept: these throw a Fault once the game is too long.
  std::string_view take(std::size_t size) {
    const std::string_view text = rest().substr(0, size);
    if (game_bytes_ + size > kMaxGameBytes) refuse_length();
    skip(size);
    return text;
  }
  template <class Stops>
  std::string_view take_until(Stops stops) {
    return take(peek_until(stops).size());
  }
  // Leaves the line break.
  std::string_view take_line() { return take(peek_line().size()); }

 private:
  std::string_view rest() const { return {buffer_.data() + start_, buffer_.size() - start_}; }

  bool fill() {
    buffer_.erase(0, start_);
    start_ = 0;
    return decoder_.append_to(buffer_);
  }

  [[noreturn]] void refuse_length() const {
    throw Fault(line_,
                "the game is over the limit of " + std::to_string(kMaxGameBytes >> 20) + " MiB of text");
  }

  Decoder decoder_;
  std::string buffer_;
  std::size_t start_ = 0;
  std::size_t line_ = 1;
  std::size_t game_bytes_ = 0;
};

}  // namespace cornerstone::records

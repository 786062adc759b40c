// Decoded text, read in pieces, with the line number. A view that it returns lasts until it is next used.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <utility>

#include "base/text.h"
#include "records/fault.h"
#include "records/text/byte_input.h"
#include "records/text/decoder.h"
#include "records/text/words.h"
#include "records/warn.h"

namespace cornerstone::records {

// This keeps reading flat in memory, and has room for a game of kMaxPly plies.
constexpr std::size_t kMaxGameBytes = std::size_t{16} << 20;
constexpr const char* kOverTheLimit = "the game is over the limit of 16 MiB of text";

class TextInput {
 public:
  TextInput(ByteInput& bytes, Decoder& decoder, Warn warn)
      : bytes_(&bytes), decoder_(&decoder), warn_(std::move(warn)) {}
  // For text that is decoded already.
  explicit TextInput(std::string_view text) { append_lines(text); }

  bool has_bad_bytes() const { return has_bad_bytes_; }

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
    const std::size_t end = rest().find('\n');
    return end != std::string_view::npos ? rest().substr(0, end)
                                         : peek_until([](char c) { return c == '\n'; });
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
  // Stops at the start of a line, since a row's first cell may be empty.
  void skip_blank_lines() {
    while (is_space(peek())) {
      const std::size_t size = peek_until([](char c) { return c == '\n' || !is_space(c); }).size();
      const std::string_view after = ahead(size + 1).substr(size);
      if (!after.empty() && !is_space(after[0])) return;
      skip(size + after.size());
    }
  }
  void skip_line() {
    while (!at_end() && peek() != '\n') start_ += std::min(rest().find('\n'), rest().size());
    skip(ahead(1).size());
  }

  // Like skipping, but for text that is kept: these throw a Fault once the game is too long.
  std::string_view take(std::size_t size) {
    const std::string_view text = rest().substr(0, size);
    if (game_bytes_ + size > kMaxGameBytes) throw Fault(line_, kOverTheLimit);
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

  bool fill();
  void append_lines(std::string_view text);

  ByteInput* bytes_ = nullptr;
  Decoder* decoder_ = nullptr;
  Warn warn_;
  bool has_bad_bytes_ = false;
  char last_ = '\n';  // of the text as it was decoded
  std::string buffer_;
  std::size_t start_ = 0;
  std::size_t line_ = 1;
  std::size_t game_bytes_ = 0;
};

}  // namespace cornerstone::records

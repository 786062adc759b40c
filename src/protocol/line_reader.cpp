#include "protocol/line_reader.h"

#include "base/text.h"

namespace cornerstone::protocol {

std::optional<InputLine> LineReader::next() {
  constexpr std::size_t kKeptOfLongLine = 64;
  while (std::optional<InputLine> line = next_raw()) {
    std::string_view text = line->text;
    if (text.starts_with(kByteOrderMark)) text.remove_prefix(kByteOrderMark.size());
    text = trim(text);
    if (line->is_too_long)
      return InputLine{std::string(text.empty() ? "..." : text.substr(0, kKeptOfLongLine)), true};
    if (!text.empty() && text.front() != '#') return InputLine{std::string(text)};
  }
  return std::nullopt;
}

std::optional<InputLine> LineReader::next_raw() {
  InputLine line;
  std::size_t length = 0;
  while (!has_ended_) {
    if (unread_.empty()) unread_ = {buffer_.data(), source_(buffer_)};
    has_ended_ = unread_.empty();
    const std::string_view part = unread_.substr(0, unread_.find('\n'));
    const bool ends_line = part.size() < unread_.size();
    unread_.remove_prefix(part.size() + (ends_line ? 1 : 0));
    length += part.size();
    line.text += part.substr(0, kMaxLineBytes + 1 - line.text.size());  // room for a carriage return
    if (ends_line) break;
  }
  if (has_ended_ && length == 0) return std::nullopt;
  line.is_too_long = length - (line.text.ends_with('\r') ? 1 : 0) > kMaxLineBytes;
  return line;
}

}  // namespace cornerstone::protocol

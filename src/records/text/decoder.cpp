#include "records/text/decoder.h"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <utility>

#include "base/files.h"
#include "base/text.h"
#include "records/text/declaration.h"
#include "records/text/encoding.h"
#include "records/text/words.h"

namespace cornerstone::records {
namespace {

constexpr char kDosEndMark = '\x1a';

// Ends at a line break if it can, because each line has its own code page, and never inside UTF-8's
// characters.
std::string_view whole_lines_of(std::string_view block) {
  std::size_t end = block.find_last_of("\r\n") + 1;
  if (end == 0) {
    end = block.size() - 1;
    while (end > block.size() - 4 && (static_cast<unsigned char>(block[end]) & 0xc0) == 0x80) --end;
  }
  return block.substr(0, end);
}

}  // namespace

Decoder::Decoder(ByteInput& bytes, const std::string& given, Warn warn)
    : bytes_(bytes), warn_(std::move(warn)), line_decoder_(given) {
  const std::string_view head = bytes.ahead(ByteInput::kHead);
  const std::string wide = wide_encoding_of(head, given);
  is_marked_ = !wide.empty() || head.starts_with(kByteOrderMark);
  const std::string& encoding = is_marked_ ? wide : given;
  if (encoding.empty()) return;
  converter_ = converter_for(encoding);
  if (!converter_) throw ReadFailure("this system cannot read " + encoding);
}

bool Decoder::append_to(std::string& text) {
  if (bytes_.ahead(1).empty()) return false;
  std::string_view stretch = next_stretch();
  if (converter_ && declared_.empty()) {
    append_lines(take_converted(stretch), text);
  } else {
    if (stretch.size() == ByteInput::kBlock) stretch = whole_lines_of(stretch);
    bytes_.skip(stretch.size());
    append_lines(stretch, text);
  }
  return true;
}

// A block, or less if a game in it declares another encoding.
std::string_view Decoder::next_stretch() {
  constexpr std::size_t kRootBytes = 4096;  // a game may start in this block and declare itself in the next
  const std::string_view ahead = bytes_.ahead(ByteInput::kBlock + kRootBytes);
  std::optional<RootNode> root = is_marked_ ? std::nullopt : next_root_node(ahead, 0);
  for (; root && root->start < ByteInput::kBlock; root = next_root_node(ahead, root->end)) {
    if (root->start == 0) declared_ = root->encoding;
    if (root->encoding != declared_) return ahead.substr(0, root->start);
  }
  return ahead.substr(0, ByteInput::kBlock);
}

std::string Decoder::take_converted(std::string_view stretch) {
  std::string text;
  std::size_t used = converter_->append(stretch, stretch.size() < ByteInput::kBlock, text);
  if (used == 0) {
    text += '\0';  // half a character at the end is damage, and is reported as a zero byte is
    used = stretch.size();
  }
  bytes_.skip(used);
  return text;
}

void Decoder::append_lines(std::string_view lines, std::string& text) {
  if (lines.ends_with(kDosEndMark)) lines.remove_suffix(1);
  if (!after_return_ && lines.find('\r') == std::string_view::npos && is_ascii(lines)) {
    for (std::size_t at = lines.find('\n'); at != std::string_view::npos; at = lines.find('\n', at + 1))
      ++line_;
    text += lines;
    return;
  }
  while (!lines.empty()) {
    const auto end = std::ranges::find_if(lines, [](char c) { return c == '\n' || c == '\r'; });
    const std::string_view line(lines.begin(), end);
    lines.remove_prefix(line.size());
    after_return_ = after_return_ && line.empty();
    append_line(line, text);
    if (lines.empty()) break;
    if (lines.front() == '\r' || !after_return_) {
      text += '\n';
      ++line_;
    }
    after_return_ = lines.front() == '\r';
    lines.remove_prefix(1);
  }
}

void Decoder::append_line(std::string_view line, std::string& text) {
  // Files joined end to end keep their marks.
  while (line.starts_with(kByteOrderMark)) line.remove_prefix(kByteOrderMark.size());
  if (is_ascii(line)) {
    text += line;
    return;
  }
  const std::string decoded = line_decoder_.to_utf8(line, declared_);
  text += decoded;
  if (!warn_) return;
  const bool was_converted = converter_ || decoded != line;
  if (const std::string_view guess = line_decoder_.last_guess(); !guess.empty()) {
    warn_once(fmt::format("is not UTF-8, and was read as {}", guess));
  } else if (was_converted && decoded.find(kReplacementCharacter) != std::string::npos) {
    warn_once("has bytes that are no characters in its encoding");
  }
}

void Decoder::warn_once(const std::string& problem) {
  const Warn warn = std::exchange(warn_, nullptr);
  warn(fmt::format("line {} {}; if names look wrong, give the file's encoding with --encoding", line_,
                   problem));
}

}  // namespace cornerstone::records

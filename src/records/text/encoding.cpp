#include "records/text/encoding.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>

#include "base/text.h"

namespace cornerstone::records {
namespace {

using namespace std::string_view_literals;

constexpr char32_t kReplacement = 0xfffd;
constexpr char kDosEndMark = '\x1a';

constexpr unsigned byte_of(char c) { return static_cast<unsigned char>(c); }

void append_utf8(char32_t code, std::string& text) {
  if (code > 0x10ffff || (code >= 0xd800 && code < 0xe000)) code = kReplacement;
  const int trailing = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
  constexpr std::array<char32_t, 4> kLeads = {0, 0xc0, 0xe0, 0xf0};
  text += static_cast<char>(kLeads[trailing] | code >> 6 * trailing);
  for (int left = trailing - 1; left >= 0; --left)
    text += static_cast<char>(0x80 | (code >> 6 * left & 0x3f));
}

bool is_utf8(std::string_view text) {
  while (const std::size_t length = utf8_length(text)) text.remove_prefix(length);
  return text.empty();
}

// Western names do not have three accented letters in a row, nor one before a rank's digit.
bool looks_russian(std::string_view line) {
  int letters = 0;
  for (const char c : line) {
    if (letters == 1 && c >= '1' && c <= '8') return true;
    letters = byte_of(c) >= 0xc0 ? letters + 1 : 0;
    if (letters == 3) return true;
  }
  return false;
}

char32_t from_code_page(unsigned byte, bool is_russian) {
  constexpr std::u32string_view kFrom0x80 = U"€\ufffd‚ƒ„…†‡ˆ‰Š‹Œ\ufffdŽ\ufffd\ufffd‘’“”•–—˜™š›œ\ufffdžŸ";
  if (is_russian && byte >= 0xc0) return U'А' + (byte - 0xc0);
  if (is_russian && (byte == 0xa8 || byte == 0xb8)) return byte == 0xa8 ? U'Ё' : U'ё';
  if (is_russian && byte == 0xb9) return U'№';
  return byte >= 0x80 && byte < 0xa0 ? kFrom0x80[byte - 0x80] : byte;
}

char32_t unit_at(std::string_view bytes, const Encoding& encoding) {
  char32_t unit = 0;
  for (std::size_t i = 0; i < encoding.unit_bytes; ++i) {
    unit = unit << 8 | byte_of(bytes[encoding.is_big_endian ? i : encoding.unit_bytes - 1 - i]);
  }
  return unit;
}

constexpr bool is_high_surrogate(char32_t unit) { return unit >> 10 == 0xd800 >> 10; }
constexpr bool is_low_surrogate(char32_t unit) { return unit >> 10 == 0xdc00 >> 10; }

}  // namespace

std::optional<Encoding> encoding_of(std::string_view head) {
  if (head.starts_with("\xff\xfe\0\0"sv)) return Encoding{4, false};
  if (head.starts_with("\0\0\xfe\xff"sv)) return Encoding{4, true};
  if (head.starts_with("\xff\xfe")) return Encoding{2, false};
  if (head.starts_with("\xfe\xff")) return Encoding{2, true};
  std::array<std::size_t, 2> zeros{};
  for (std::size_t i = 0; i < head.size(); ++i) zeros[i % 2] += head[i] == '\0' ? 1 : 0;
  const auto [fewer, more] = std::minmax(zeros[0], zeros[1]);
  if (more == 0) return Encoding{};
  // In UTF-16 without a byte-order mark, every ASCII character has a zero on the same side.
  if (more > head.size() / 16 && fewer <= more / 16) return Encoding{2, zeros[0] > zeros[1]};
  return std::nullopt;
}

bool is_ascii(std::string_view text) {
  std::uint64_t seen = 0;
  for (std::uint64_t eight = 0; text.size() >= sizeof eight; text.remove_prefix(sizeof eight)) {
    std::memcpy(&eight, text.data(), sizeof eight);
    seen |= eight;
  }
  for (const char c : text) seen |= byte_of(c);
  return (seen & 0x8080808080808080) == 0;
}

char32_t code_point_of(std::string_view character) {
  char32_t code = byte_of(character[0]) & 0x7fU >> character.size();
  for (const char c : character.substr(1)) code = code << 6 | (byte_of(c) & 0x3f);
  return code;
}

std::string to_utf8(std::string_view line) {
  if (is_utf8(line)) return std::string(line);
  const bool is_russian = looks_russian(line);
  std::string text;
  for (const char c : line) append_utf8(from_code_page(byte_of(c), is_russian), text);
  return text;
}

bool Decoder::append_to(std::string& text) {
  if (bytes_.ahead(1).empty()) return false;
  if (encoding_.unit_bytes == 1) {
    append_lines(take_narrow_block(), text);
  } else {
    append_lines(take_wide_block(), text);
  }
  return true;
}

std::string Decoder::take_wide_block() {
  const std::size_t unit_bytes = encoding_.unit_bytes;
  const std::string_view bytes = bytes_.ahead(ByteInput::kBlock + unit_bytes);
  std::string text;
  std::size_t used = 0;
  for (; used < ByteInput::kBlock && used + unit_bytes <= bytes.size(); used += unit_bytes) {
    char32_t code = unit_at(bytes.substr(used), encoding_);
    if (is_high_surrogate(code) && used + 2 * unit_bytes <= bytes.size()) {
      if (const char32_t low = unit_at(bytes.substr(used + unit_bytes), encoding_); is_low_surrogate(low)) {
        code = 0x10000 + ((code & 0x3ff) << 10 | (low & 0x3ff));
        used += unit_bytes;
      }
    }
    append_utf8(code, text);
  }
  if (used == 0) text += '\0';  // half a character at the end is damage, and is reported as a zero byte is
  bytes_.skip(used == 0 ? bytes.size() : used);
  return text;
}

// Ends at a line break if it can, because each line has its own code page, and never inside a character.
std::string_view Decoder::take_narrow_block() {
  std::string_view block = bytes_.ahead(ByteInput::kBlock);
  if (block.size() == ByteInput::kBlock) {
    std::size_t end = block.find_last_of("\r\n") + 1;
    if (end == 0) {
      end = block.size() - 1;
      while (end > block.size() - 4 && (byte_of(block[end]) & 0xc0) == 0x80) --end;
    }
    block = block.substr(0, end);
  }
  bytes_.skip(block.size());
  if (block.ends_with(kDosEndMark)) block.remove_suffix(1);
  return block;
}

void Decoder::append_lines(std::string_view block, std::string& text) {
  if (!after_return_ && block.find('\r') == std::string_view::npos && is_ascii(block)) {
    text += block;
    return;
  }
  while (!block.empty()) {
    const auto end = std::ranges::find_if(block, [](char c) { return c == '\n' || c == '\r'; });
    std::string_view line(block.begin(), end);
    block.remove_prefix(line.size());
    after_return_ = after_return_ && line.empty();
    // Files joined end to end keep their marks.
    while (line.starts_with(kByteOrderMark)) line.remove_prefix(kByteOrderMark.size());
    if (is_ascii(line)) {
      text += line;
    } else {
      text += to_utf8(line);
    }
    if (block.empty()) break;
    if (block.front() == '\r' || !after_return_) text += '\n';
    after_return_ = block.front() == '\r';
    block.remove_prefix(1);
  }
}

}  // namespace cornerstone::records

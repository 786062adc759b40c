#include "records/text/escapes.h"

#include <algorithm>

#include "base/text.h"

namespace cornerstone::records {
namespace {

constexpr std::string_view kHexDigits = "0123456789abcdef";

bool starts_byte_escape(std::string_view text) {
  return text.size() >= 4 && text.starts_with("\\x") &&
         text.substr(2, 2).find_first_not_of(kHexDigits) == std::string_view::npos;
}

char escaped_byte(std::string_view escape) {
  return static_cast<char>(kHexDigits.find(escape[2]) << 4 | kHexDigits.find(escape[3]));
}

}  // namespace

void append_escaped(std::string& out, std::string_view text, char closer) {
  const auto needs_care = [closer](char c) { return c < ' ' || c > '~' || c == '\\' || c == closer; };
  while (true) {
    const std::string_view plain(text.begin(), std::ranges::find_if(text, needs_care));
    out += plain;
    text.remove_prefix(plain.size());
    if (text.empty()) return;
    const std::size_t length = std::max<std::size_t>(printable_length(text), 1);
    const auto byte = static_cast<unsigned char>(text[0]);
    if (length > 1) {
      out += text.substr(0, length);
    } else if (byte == '\\' || byte == '"') {
      out += {'\\', text[0]};
    } else {
      out += {'\\', 'x', kHexDigits[byte >> 4], kHexDigits[byte & 15]};
    }
    text.remove_prefix(length);
  }
}

std::string unescaped(std::string_view text, char closer, ByteEscapes bytes) {
  std::string plain;
  for (std::size_t at = text.find('\\'); at != std::string_view::npos; at = text.find('\\')) {
    plain += text.substr(0, at);
    text.remove_prefix(at);
    if (bytes == ByteEscapes::present && starts_byte_escape(text)) {
      plain += escaped_byte(text);
      text.remove_prefix(4);
    } else {
      const std::size_t length = text.size() > 1 && (text[1] == '\\' || text[1] == closer) ? 2 : 1;
      plain += text[length - 1];
      text.remove_prefix(length);
    }
  }
  plain += text;
  return plain;
}

std::string sgf_unescaped(std::string_view text) {
  std::string plain;
  while (!text.empty()) {
    if (starts_byte_escape(text)) {
      plain += escaped_byte(text);
      text.remove_prefix(4);
    } else if (text[0] == '\\' && text.size() > 1) {
      if (text[1] != '\n') plain += text[1];
      text.remove_prefix(2);
    } else {
      plain += text[0];
      text.remove_prefix(1);
    }
  }
  return plain;
}

}  // namespace cornerstone::records

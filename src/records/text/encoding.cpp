#include "records/text/encoding.h"

#include <algorithm>
#include <array>

#include "base/error.h"
#include "base/text.h"
#include "records/text/words.h"

namespace cornerstone::records {

std::unique_ptr<Converter> converter_for(std::string_view encoding) {
  // iconv would take no name for the locale's encoding, and what follows a slash for options.
  const auto is_plain = [](char c) { return is_letter(c) || is_digit(c) || c == '-' || c == '_'; };
  if (encoding.empty() || !std::ranges::all_of(encoding, is_plain)) return nullptr;
  // As in browsers: text that is called Latin-1 often has the letters that Windows added to it.
  const bool is_latin1 = same_ignoring_case(encoding, "ISO-8859-1") || same_ignoring_case(encoding, "latin1");
  return Converter::open(is_latin1 ? "Windows-1252" : std::string(encoding));
}

void check_encoding(std::string_view encoding) {
  if (converter_for(encoding)) return;
  throw Error(ErrorCode::bad_argument, "there is no encoding " + in_quotes(encoding) +
                                           "; use a name such as UTF-8, Windows-1251 or KOI8-R");
}

std::string wide_encoding_of(std::string_view head, std::string_view given) {
  using namespace std::string_view_literals;
  if (head.starts_with("\xff\xfe\0\0"sv)) return "UTF-32LE";
  if (head.starts_with("\0\0\xfe\xff"sv)) return "UTF-32BE";
  if (head.starts_with("\xff\xfe")) return "UTF-16LE";
  if (head.starts_with("\xfe\xff")) return "UTF-16BE";
  if (!given.empty()) return {};
  // In UTF-16 without a byte-order mark, every ASCII character has a zero on the same side.
  std::array<std::size_t, 2> zeros{};
  for (std::size_t i = 0; i < head.size(); ++i) zeros[i % 2] += head[i] == '\0' ? 1 : 0;
  const auto [fewer, more] = std::minmax(zeros[0], zeros[1]);
  if (more <= head.size() / 16 || fewer > more / 16) return {};
  return zeros[0] > zeros[1] ? "UTF-16BE" : "UTF-16LE";
}

bool is_text(std::string_view head, std::string_view given) {
  if (head.find('\0') == std::string_view::npos || !wide_encoding_of(head, given).empty()) return true;
  const std::unique_ptr<Converter> converter = converter_for(given);
  return converter && converter->unit_bytes() > 1;
}

}  // namespace cornerstone::records

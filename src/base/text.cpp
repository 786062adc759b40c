#include "base/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <locale>
#include <sstream>

#include "base/code_point.h"
#include "base/error.h"

namespace cornerstone {
namespace {

bool is_continuation(char c) { return (static_cast<unsigned char>(c) & 0xc0) == 0x80; }

bool is_control(char32_t code) {
  constexpr std::pair<char32_t, char32_t> kRanges[] = {
      {0x0000, 0x001f},  // C0
      {0x007f, 0x009f},  // delete, and C1
      {0x061c, 0x061c},  // the Arabic direction mark
      {0x200e, 0x200f},  // direction marks
      {0x2028, 0x202e},  // line separators, direction embeddings and overrides
      {0x2066, 0x2069},  // direction isolates
      {0xfffe, 0xffff},  // not characters, and forbidden in XML
  };
  return std::ranges::any_of(kRanges,
                             [code](auto range) { return code >= range.first && code <= range.second; });
}

}  // namespace

std::string to_lower(std::string_view text) {
  std::string result(text);
  for (char& c : result) c = to_lower(c);
  return result;
}

std::string to_upper(std::string_view text) {
  std::string result(text);
  for (char& c : result) c = to_upper(c);
  return result;
}

bool same_ignoring_case(std::string_view a, std::string_view b) {
  return std::ranges::equal(a, b, [](char x, char y) { return to_lower(x) == to_lower(y); });
}

std::string_view trim(std::string_view text) {
  while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
  return text;
}

std::vector<std::string_view> split_words(std::string_view text) {
  std::vector<std::string_view> words;
  for (std::size_t start = 0; start < text.size();) {
    std::size_t end = start;
    while (end < text.size() && !is_space(text[end])) ++end;
    if (end > start) words.push_back(text.substr(start, end - start));
    start = end + 1;
  }
  return words;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  for (std::size_t end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
    parts.push_back(text.substr(0, end));
    text.remove_prefix(end + 1);
  }
  parts.push_back(text);
  return parts;
}

std::string_view text_spanning(Words words) {
  if (words.empty()) return {};
  return {words.front().data(), words.back().data() + words.back().size()};
}

std::optional<std::int64_t> parse_integer(std::string_view text) {
  if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
  std::int64_t value = 0;
  const char* const end = text.data() + text.size();
  const auto [stop, problem] = std::from_chars(text.data(), end, value);
  return problem == std::errc{} && stop == end ? std::optional(value) : std::nullopt;
}

// A stream, since Apple's library has no `from_chars` for decimals. Some streams would read hexadecimal too.
std::optional<double> parse_decimal(std::string_view text) {
  if (text.empty() || text.find_first_not_of("0123456789+-.eE") != std::string_view::npos)
    return std::nullopt;
  std::istringstream stream{std::string(text)};
  stream.imbue(std::locale::classic());
  double value = 0;
  return stream >> value && stream.eof() && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

std::int64_t integer_in_range(std::string_view what, std::string_view text, std::int64_t min,
                              std::int64_t max) {
  const std::optional<std::int64_t> value = parse_integer(text);
  if (value && *value >= min && *value <= max) return *value;
  throw Error(ErrorCode::bad_argument, fmt::format("{} needs a whole number from {} to {}{}", what, min, max,
                                                   text.empty() ? "" : ", not " + in_quotes(text)));
}

std::size_t utf8_length(std::string_view text) {
  if (text.empty()) return 0;
  const auto lead = static_cast<unsigned char>(text[0]);
  if (lead < 0x80) return 1;
  if (lead < 0xc2 || lead > 0xf4) return 0;
  const std::size_t length = lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4;
  if (text.size() < length || !std::ranges::all_of(text.substr(1, length - 1), is_continuation)) return 0;
  const auto second = static_cast<unsigned char>(text[1]);
  const bool overlong = (lead == 0xe0 && second < 0xa0) || (lead == 0xf0 && second < 0x90);
  const bool not_a_character = (lead == 0xed && second >= 0xa0) || (lead == 0xf4 && second >= 0x90);
  return overlong || not_a_character ? 0 : length;
}

std::size_t printable_length(std::string_view text) {
  const std::size_t length = utf8_length(text);
  return length == 0 || is_control(code_point_of(text.substr(0, length))) ? 0 : length;
}

std::string printable(std::string_view text, std::string_view kept) {
  std::string result;
  while (!text.empty()) {
    const std::size_t length = kept.find(text[0]) == std::string_view::npos ? printable_length(text) : 1;
    if (length == 0) {
      result += fmt::format("\\x{:02x}", static_cast<unsigned char>(text[0]));
      text.remove_prefix(1);
    } else {
      result += text.substr(0, length);
      text.remove_prefix(length);
    }
  }
  return result;
}

std::string in_quotes(std::string_view text) {
  constexpr std::size_t kLongest = 80;
  if (text.size() <= kLongest) return fmt::format("'{}'", printable(text));
  std::size_t end = kLongest;
  while (end > kLongest - 3 && is_continuation(text[end])) --end;
  return fmt::format("'{}...'", printable(text.substr(0, end)));
}

std::string markup_escaped(std::string_view text) {
  constexpr std::string_view kSpecial = "&<>\"'";
  constexpr std::array<std::string_view, kSpecial.size()> kEntities = {"&amp;", "&lt;", "&gt;", "&quot;",
                                                                       "&#39;"};
  std::string markup;
  for (const char c : text) {
    const std::size_t special = kSpecial.find(c);
    markup += special == std::string_view::npos ? std::string_view(&c, 1) : kEntities[special];
  }
  return markup;
}

int width_of(std::string_view text) {
  return static_cast<int>(std::ranges::count_if(text, [](char byte) { return (byte & 0xc0) != 0x80; }));
}

std::string padded(std::string_view text, int width) {
  return std::string(text).append(std::max(0, width - width_of(text)), ' ');
}

std::vector<std::string> wrapped(std::string_view text, int width) {
  std::vector<std::string> lines;
  std::string line;
  for (const std::string_view word : split(text, ' ')) {
    if (!line.empty() && !word.empty() && width_of(line) + width_of(word) > width) {
      lines.emplace_back(trim(line));
      line.clear();
    }
    line.append(word).append(" ");
  }
  line.pop_back();
  lines.push_back(line);
  return lines;
}

}  // namespace cornerstone

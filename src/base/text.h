// Small text tools. Letter case means ASCII case, whatever the locale.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace cornerstone {

using Words = std::span<const std::string_view>;

constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";

constexpr bool is_space(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }
constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr char to_lower(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; }
constexpr bool is_letter(char c) { return to_lower(c) >= 'a' && to_lower(c) <= 'z'; }
constexpr char to_upper(char c) { return c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c; }

std::string to_lower(std::string_view text);
std::string to_upper(std::string_view text);
bool same_ignoring_case(std::string_view a, std::string_view b);
std::string_view trim(std::string_view text);

// The results are views into `text`.
std::vector<std::string_view> split_words(std::string_view text);
std::vector<std::string_view> split(std::string_view text, char separator);
// What comes before the first separator, and what comes after it: nothing, if there is none.
constexpr std::pair<std::string_view, std::string_view> split_once(std::string_view text, char separator) {
  const std::size_t at = text.find(separator);
  return {text.substr(0, at), at == std::string_view::npos ? std::string_view() : text.substr(at + 1)};
}

// The stretch of a line that these consecutive words of it cover, inner spacing kept.
std::string_view text_spanning(Words words);

template <class Strings>
std::string join(const Strings& parts, std::string_view separator = " ") {
  std::string joined;
  std::string_view before;
  for (const auto& part : parts) {
    joined.append(before).append(part);
    before = separator;
  }
  return joined;
}

// The whole text must be the number.
std::optional<std::int64_t> parse_integer(std::string_view text);
std::optional<double> parse_decimal(std::string_view text);

// Throws a bad-argument Error that names `what` and the range.
std::int64_t integer_in_range(std::string_view what, std::string_view text, std::int64_t min,
                              std::int64_t max);

// The length of the well-formed UTF-8 character that `text` starts with, or 0.
std::size_t utf8_length(std::string_view text);

// The columns that UTF-8 text takes, and the text filled out to so many.
int width_of(std::string_view text);
std::string padded(std::string_view text, int width);
// Broken at spaces into lines of no more than so many columns, if its words allow.
std::vector<std::string> wrapped(std::string_view text, int width);

// As `utf8_length`, but 0 also for a character that could steer a terminal, break a line or turn its
// direction.
std::size_t printable_length(std::string_view text);

// A user's text made safe for one line of a message: such characters and broken UTF-8 become \xNN, except
// for the ASCII ones in `kept`.
std::string printable(std::string_view text, std::string_view kept = {});

// The same in quotes, and cut short if it is long.
std::string in_quotes(std::string_view text);

// For the text and the attributes of HTML and XML.
std::string markup_escaped(std::string_view text);

}  // namespace cornerstone

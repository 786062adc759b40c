#include "records/dates.h"

#include <fmt/format.h>

#include <array>
#include <chrono>

#include "records/text/words.h"

namespace cornerstone::records {
namespace {

using DateParts = std::array<std::int64_t, 3>;  // the year, the month and the day; 0 where unknown

std::optional<DateParts> parse_date(std::string_view text) {
  const char separator = text.find('-') != std::string_view::npos   ? '-'
                         : text.find('/') != std::string_view::npos ? '/'
                                                                    : '.';
  std::vector<std::string_view> parts = split(text, separator);
  // With slashes, the day or the month may come first.
  if (parts.size() == 3 && parts[2].size() == 4 && separator == '.') std::swap(parts[0], parts[2]);
  if (parts.empty() || parts.size() > 3 || parts[0].size() != 4) return std::nullopt;
  constexpr DateParts kLatest = {9999, 12, 31};
  DateParts date{};
  for (std::size_t i = 0; i < parts.size(); ++i) {
    const bool is_unknown = i > 0 && parts[i] == "??";
    date[i] = parse_integer(parts[i]).value_or(0);
    if (!is_unknown && (date[i] < 1 || date[i] > kLatest[i] || (i > 0 && date[i - 1] == 0)))
      return std::nullopt;
  }
  const std::chrono::year_month_day day =
      std::chrono::year(static_cast<int>(date[0])) / static_cast<int>(date[1]) / static_cast<int>(date[2]);
  return date[2] == 0 || day.ok() ? std::optional(date) : std::nullopt;
}

// Older GGS games count the seconds since 1970.
std::string from_seconds(std::int64_t seconds) {
  constexpr int kDay = 86'400;
  const std::chrono::year_month_day day{std::chrono::sys_days{std::chrono::days{seconds / kDay}}};
  return fmt::format("{}.{}.{}_{:02}:{:02}:{:02}.GMT", int{day.year()}, unsigned{day.month()},
                     unsigned{day.day()}, seconds % kDay / 3600, seconds % 3600 / 60, seconds % 60);
}

}  // namespace

std::string today() {
  const std::chrono::year_month_day date(
      std::chrono::floor<std::chrono::days>(std::chrono::system_clock::now()));
  return fmt::format("{}.{:02}.{:02}", static_cast<int>(date.year()), static_cast<unsigned>(date.month()),
                     static_cast<unsigned>(date.day()));
}

void respell_date(Tags& tags) {
  std::string text(trim(tags.get(kDateTag)));
  if (text.size() >= 9 && text.size() <= 10 && std::ranges::all_of(text, is_digit))
    text = from_seconds(parse_integer(text).value_or(0));
  const std::size_t end = std::min(text.find_first_of("_T "), text.size());
  const std::optional<DateParts> date = end > 0 ? parse_date(text.substr(0, end)) : std::nullopt;
  const bool has_time = end < text.size();
  if (!date || (has_time && (text.find(':', end) == std::string::npos || tags.has(kTimeTag)))) return;
  const auto two_digits = [](std::int64_t part) { return part == 0 ? "??" : fmt::format("{:02}", part); };
  tags.set(kDateTag, fmt::format("{:04}.{}.{}", (*date)[0], two_digits((*date)[1]), two_digits((*date)[2])));
  if (has_time) tags.set(kTimeTag, text.substr(end + 1));
}

std::optional<std::string> date_with(char separator, std::string_view date) {
  if (date.size() != 10 || date[4] != '.' || !parse_date(date)) return std::nullopt;
  std::string text(date.substr(0, date.find(".?")));
  std::ranges::replace(text, '.', separator);
  return text;
}

}  // namespace cornerstone::records

#include "core/value_set.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/error.h"
#include "base/text.h"

namespace cornerstone {

std::vector<std::string_view> ValueSet::names() const {
  std::vector<std::string_view> all(words.size());
  std::ranges::transform(words, all.begin(), &Word::name);
  return all;
}

std::optional<int> ValueSet::find(std::string_view text) const {
  for (const Word& word : words) {
    if (same_ignoring_case(text, word.name) || (!text.empty() && same_ignoring_case(text, word.alias)))
      return word.value;
  }
  const std::optional<std::int64_t> number = parse_integer(text);
  if (!number || *number < min || *number > max) return std::nullopt;
  return static_cast<int>(*number);
}

int ValueSet::parse(std::string_view setting, std::string_view text) const {
  if (const std::optional<int> value = find(text)) return *value;
  std::vector<std::string_view> accepted = names();
  const std::string range = fmt::format("a whole number from {} to {}", min, max);
  if (has_numbers()) accepted.emplace_back(range);
  throw Error(ErrorCode::bad_argument, fmt::format("{} needs {}{}", setting, alternatives(accepted),
                                                   text.empty() ? "" : ", not " + in_quotes(text)));
}

std::string ValueSet::text_of(int value) const {
  const auto word = std::ranges::find(words, value, &Word::value);
  return word != words.end() ? std::string(word->name) : std::to_string(value);
}

std::string ValueSet::usage() const {
  constexpr int kMostListed = 9;
  std::vector<std::string> parts;
  for (const Word& word : words) parts.emplace_back(word.name);
  if (max - min >= kMostListed) {
    parts.emplace_back("N");
  } else {
    for (int number = min; number <= max; ++number) parts.push_back(std::to_string(number));
  }
  return join(parts, "|");
}

}  // namespace cornerstone

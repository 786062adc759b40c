#include "coach/language.h"

#include <vector>

#include "base/error.h"
#include "base/text.h"
#include "coach/phrases.h"

namespace cornerstone::coach {

Language parse_language(std::string_view text) {
  for (const Language language : kLanguages) {
    if (same_ignoring_case(text, name_of(language))) return language;
  }
  throw Error(ErrorCode::bad_argument, "the language must be en, ru or sl, not " + in_quotes(text));
}

int plural_form(Language language, int number) {
  const int last_two = number % 100, last = number % 10;
  switch (language) {
    case Language::en:
      return number == 1 ? 0 : 1;
    case Language::ru:
      if (last_two >= 11 && last_two <= 14) return 2;
      if (last == 1) return 0;
      return last >= 2 && last <= 4 ? 1 : 2;
    case Language::sl:
      if (last_two == 1) return 0;
      if (last_two == 2) return 1;
      return last_two == 3 || last_two == 4 ? 2 : 3;
  }
  return 0;
}

std::string say(Language language, const Phrase& phrase, std::initializer_list<Value> values) {
  return say_with(language, phrase, {values.begin(), values.size()});
}

std::string say_with(Language language, const Phrase& phrase, std::span<const Value> values) {
  if (phrase.in(language).empty()) language = Language::en;
  std::string said;
  std::string_view rest = phrase.in(language);
  for (std::size_t open = rest.find('{'); open != std::string_view::npos; open = rest.find('{')) {
    const std::size_t close = rest.find('}', open);
    const std::vector<std::string_view> parts = split(rest.substr(open + 1, close - open - 1), '|');
    const Value& value = values[parts.front().front() - '0'];
    said.append(rest.substr(0, open)).append(value.text);
    if (parts.size() > 1) said.append(" ").append(parts.at(1 + plural_form(language, value.number)));
    rest.remove_prefix(close + 1);
  }
  return said.append(rest);
}

std::string listed(std::span<const std::string> items, Language language) {
  if (items.size() == 1) return items.front();
  return join(items.first(items.size() - 1), ", ").append(phrases::kAnd.in(language)).append(items.back());
}

}  // namespace cornerstone::coach

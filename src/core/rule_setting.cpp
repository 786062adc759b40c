#include "core/rule_setting.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/error.h"

namespace cornerstone {
namespace {

// Takes this setting off the front of `words`, if it is there.
std::optional<int> take_value(const RuleSetting& setting, Words& words) {
  const std::string_view first = words.front();
  if (setting.is_joined) {
    if (!same_ignoring_case(first.substr(0, setting.word.size()), setting.word)) return std::nullopt;
    const std::optional<int> value = setting.values.find(first.substr(setting.word.size()));
    if (value) words = words.subspan(1);
    return value;
  }
  if (!same_ignoring_case(first, setting.word)) return std::nullopt;
  const int value = setting.values.parse(setting.word, words.size() > 1 ? words[1] : "");
  words = words.subspan(2);
  return value;
}

Error unknown_setting(GameKind game, std::string_view word) {
  std::vector<std::string> known;
  for (const RuleSetting& setting : game->settings()) {
    if (!setting.is_joined) {
      known.push_back(setting.text_for(setting.values.usage()));
      continue;
    }
    for (const std::string_view name : setting.values.names()) known.push_back(setting.text_for(name));
  }
  return {ErrorCode::bad_argument,
          fmt::format("{} has no setting {}{}", capitalised_name(game), in_quotes(word),
                      known.empty() ? "" : "; use " + alternatives(known))};
}

}  // namespace

std::string RuleSetting::text_for(std::string_view value) const {
  return std::string(word).append(is_joined ? "" : " ").append(value);
}

std::string Rules::settings_text() const {
  const RulesPtr defaults = make_rules(kind());
  std::string text;
  for (const RuleSetting& setting : kind()->settings()) {
    if (setting.is_always_stated || setting.field.get(*this) != setting.field.get(*defaults))
      text.append(text.empty() ? "" : " ").append(setting.text_for(setting.value_in(*this)));
  }
  return text;
}

RulesPtr Rules::with(Words changes) const {
  const std::span<const RuleSetting> settings = kind()->settings();
  RulesPtr rules = make_rules(kind());
  const auto set = [&rules](const RuleSetting& setting, int value) {
    if (value != setting.field.get(*rules)) rules = setting.field.changed(*rules, value);
  };
  for (const RuleSetting& setting : settings) set(setting, setting.field.get(*this));
  while (!changes.empty()) {
    const bool is_known = std::ranges::any_of(settings, [&](const RuleSetting& setting) {
      const std::optional<int> value = take_value(setting, changes);
      if (value) set(setting, *value);
      return value.has_value();
    });
    if (!is_known) throw unknown_setting(kind(), changes.front());
  }
  return rules;
}

}  // namespace cornerstone

#include "play/choices.h"

#include <algorithm>
#include <vector>

#include "base/error.h"
#include "coach/phrases.h"
#include "coach/status.h"
#include "play/game_clock.h"
#include "play/vocabulary.h"

namespace cornerstone::play {
namespace {

static_assert(kFullSkill == 6, "the table lists every skill");

std::optional<std::string> read_clock(std::string_view typed) {
  const std::optional<GameClock> clock = GameClock::named(typed);
  return clock ? std::optional(clock->name()) : std::nullopt;
}

std::vector<Setting> all_settings() {
  using namespace coach::phrases;
  static const std::string games = game_names("|");
  std::vector<Setting> all = {
      {"game", games, std::string(name_of(default_game())), Scope::which_save, kGameHelp},
      {"level", "easy|medium|hard|expert", "medium", Scope::which_save, kLevelHelp},
      {"skill", "1|2|3|4|5|6", "6", Scope::which_save, kSkillHelp},
      {"players", "1|2", "1", Scope::which_save, kPlayersHelp},
      {"colour", "white|black|auto", "auto", Scope::next_game, kColourHelp},
      {"start", "you|computer|alternate|auto", "auto", Scope::next_game, kStartHelp},
  };
  for (const GameKind kind : all_games()) {
    for (const RuleSetting& rule : kind->play().settings) {
      const std::string usual = rule.value_in(Game(make_rules(kind)));
      all.push_back({rule.name, rule.values, usual, Scope::next_game, rule.help, kind, &rule, rule.read,
                     rule.save_version});
    }
  }
  all.push_back({.name = "clock",
                 .values = "off|5|5+3",
                 .usual = "off",
                 .scope = Scope::next_game,
                 .help = kClockHelp,
                 .read = read_clock,
                 .save_version = 2});
  all.push_back({"guide", "on|off", "on", Scope::display, kGuideHelp});
  all.push_back({"language", "en|ru|sl", "en", Scope::this_run, kLanguageHelp});
  return all;
}

std::optional<std::string> listed_value(const Setting& setting, std::string_view typed) {
  int number = 0;
  for (const std::string_view known : split(setting.values, '|')) {
    ++number;
    const bool is_level_number = setting.name == "level" && typed == std::to_string(number);
    if (is_level_number || same_ignoring_case(typed, known)) return std::string(known);
  }
  return std::nullopt;
}

std::string name_in_sentence(GameKind kind, coach::Language language) {
  const coach::Phrase& name = kind->play().name_in_sentence;
  return name.en.empty() ? coach::game_name(kind, language) : say(language, name);
}

}  // namespace

std::span<const Setting> settings() {
  static const std::vector<Setting> all = all_settings();
  return all;
}

const Setting* find_setting(std::string_view name) {
  const auto found = std::ranges::find(settings(), name, &Setting::name);
  return found == settings().end() ? nullptr : &*found;
}

std::string wrong_game_message(std::string_view name, GameKind owner, GameKind chosen,
                               coach::Language language) {
  return say(language, coach::phrases::kOtherGamesSetting,
             {name, name_in_sentence(owner, language), name_in_sentence(chosen, language)});
}

Choices::Choices(coach::Language language) {
  for (const Setting& setting : settings()) values_[setting.name] = setting.usual;
  values_["language"] = name_of(language);
}

void Choices::set(const Setting& setting, std::string_view typed) {
  const std::string english = english_for(typed);
  if (const auto value = setting.read != nullptr ? setting.read(english) : listed_value(setting, english)) {
    values_[setting.name] = *value;
    return;
  }
  throw Error(ErrorCode::bad_argument, say(language(), coach::phrases::kBadValue,
                                           {local_words(setting.name, language()),
                                            local_words(setting.values, language()), in_quotes(typed)}));
}

void Choices::choose(const Setting& setting, std::string_view typed) {
  set(setting, typed);
  if (setting.name == "level") values_["skill"] = find_setting("skill")->usual;
  if (setting.name == "skill") values_["level"] = name_of(Level::expert);
  if (setting.name == "level" || setting.name == "skill") values_["players"] = "1";
}

std::string Choices::opponent() const {
  if (!has_computer()) return "two-players";
  return has_reduced_skill() ? "skill-" + std::to_string(skill()) : std::string(name_of(level()));
}

}  // namespace cornerstone::play

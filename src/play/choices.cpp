#include "play/choices.h"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "base/error.h"
#include "coach/phrases.h"
#include "coach/status.h"
#include "core/rule_setting.h"
#include "engine/options.h"
#include "play/game_clock.h"
#include "play/vocabulary.h"
#include "search/rating.h"

namespace cornerstone::play {
namespace {

std::optional<std::string> read_clock(std::string_view typed) {
  const std::optional<GameClock> clock = GameClock::named(typed);
  return clock ? std::optional(clock->name()) : std::nullopt;
}

Setting setting_for(std::string_view name, const ValueSet& values, std::string_view usual, Scope scope,
                    const coach::Phrase& help) {
  const auto read = [values](std::string_view typed) {
    const std::optional<int> value = values.find(typed);
    return value ? std::optional(values.text_of(*value)) : std::nullopt;
  };
  return {name, values.usage(), std::string(usual), scope, help, read};
}

// The first word is the default.
Setting word_setting(std::string_view name, std::initializer_list<std::string_view> words, Scope scope,
                     const coach::Phrase& help) {
  ValueSet values;
  for (const std::string_view word : words) values.words.emplace_back(word, values.words.size());
  return setting_for(name, values, *words.begin(), scope, help);
}

// With the engine's default, unless another is given.
Setting engine_setting(std::string_view flag, Scope scope, std::string_view usual = {}) {
  const Option& option = *std::ranges::find(engine_options(), flag, &Option::flag);
  return setting_for(flag, option.values, usual.empty() ? option.value(Engine()) : std::string(usual), scope,
                     *option.help);
}

Setting elo_setting() {
  ValueSet values = elo_values();
  values.words = {{"off", 0}, {"auto", 1}};
  Setting setting = setting_for("elo", values, "off", Scope::which_save, coach::phrases::kEloHelp);
  setting.values = fmt::format("off|auto|{}-{}", values.min, values.max);
  return setting;
}

Setting rule_setting(GameKind game, const RuleSetting& rule) {
  const std::optional<AutomaticRule>& automatic = game->play().automatic_rule;
  const bool is_automatic = automatic && automatic->name == rule.command;
  ValueSet values = rule.values;
  if (is_automatic) values.words.insert(values.words.begin(), {"auto", -1});
  Setting setting =
      setting_for(rule.command, values, is_automatic ? "auto" : rule.value_in(*make_rules(game)),
                  Scope::next_game, rule.help != nullptr ? *rule.help : coach::Phrase());
  setting.game = game;
  setting.rule = &rule;
  return setting;
}

std::vector<Setting> all_settings() {
  using namespace coach::phrases;
  std::vector<Setting> all = {
      engine_setting("game", Scope::which_save),
      engine_setting("level", Scope::which_save, name_of(Level::medium)),
      engine_setting("skill", Scope::which_save),
      elo_setting(),
      word_setting("players", {"1", "2"}, Scope::which_save, kPlayersHelp),
      word_setting("colour", {"auto", "white", "black"}, Scope::next_game, kColourHelp),
      word_setting("start", {"auto", "you", "computer", "alternate"}, Scope::next_game, kStartHelp),
  };
  for (const GameKind game : all_games()) {
    for (const RuleSetting& rule : game->settings()) {
      if (rule.word != kFirstMover)
        all.push_back(rule_setting(game, rule));  // `colour` and `start` settle that
    }
  }
  all.push_back({"clock", "off|5|5+3", "off", Scope::next_game, kClockHelp, read_clock});
  all.push_back(word_setting("guide", {"on", "off"}, Scope::display, kGuideHelp));
  all.push_back(engine_setting("language", Scope::this_run));
  return all;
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
  if (const std::optional<std::string> value = setting.read(english_for(typed))) {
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
  const bool names_a_level = setting.name == "level" || setting.name == "skill";
  if (names_a_level) values_["elo"] = "off";
  if (names_a_level || (setting.name == "elo" && has_elo())) values_["players"] = "1";
}

std::string Choices::opponent() const {
  if (!has_computer()) return std::string(kNoComputer);
  if (has_elo()) return "elo-" + std::string(value("elo"));
  return has_reduced_skill() ? "skill-" + std::to_string(skill()) : std::string(name_of(level()));
}

}  // namespace cornerstone::play

#include "engine/options.h"

#include <fmt/format.h>

#include <limits>

#include "base/error.h"
#include "base/files.h"
#include "coach/phrases.h"
#include "core/rule_setting.h"
#include "search/rating.h"

namespace cornerstone {
namespace {

template <class Value>
Option option_for(const std::string& name, Value EngineSettings::*setting, const ValueSet& values) {
  return {.name = name,
          .values = values,
          .get = [setting](const Engine& engine) { return static_cast<int>(engine.settings().*setting); },
          .set = [setting](Engine& engine, int value) { engine.set(setting, static_cast<Value>(value)); }};
}

Option with_flag(std::string_view flag, const coach::Phrase& help, Option option) {
  option.flag = flag;
  option.help = &help;
  return option;
}

Option gated_by(bool EngineSettings::*gate, Option option) {
  option.gate = gate;
  return option;
}

Option outside_dialogs(Option option) {
  option.is_in_dialogs = false;
  return option;
}

Option game_option() {
  Option option{.name = "UCI_Variant",
                .get = [](const Engine& engine) { return static_cast<int>(index_of(engine.game().kind())); },
                .set =
                    [](Engine& engine, int index) {
                      const GameKind kind = all_games()[index];
                      if (kind != engine.game().kind()) engine.new_game(kind);
                    }};
  for (const GameKind kind : all_games())
    option.values.words.emplace_back(kind->name, index_of(kind), kind->alias);
  return option;
}

ValueSet language_values() {
  ValueSet values;
  for (const coach::Language language : coach::kLanguages)
    values.words.emplace_back(name_of(language), language);
  return values;
}

// To add a setting, give `EngineSettings` a member and this list a row.
std::vector<Option> own_options() {
  namespace phrases = coach::phrases;
  using Settings = EngineSettings;
  constexpr auto numbers = ValueSet::numbers;
  constexpr int kMaxOverheadMs = 10'000;
  return {
      with_flag("game", phrases::kGameHelp, outside_dialogs(game_option())),
      with_flag("level", phrases::kLevelHelp, option_for("Level", &Settings::level, level_values())),
      with_flag("skill", phrases::kSkillHelp, option_for("Skill", &Settings::skill, skill_values())),
      option_for("UCI_LimitStrength", &Settings::limits_strength, ValueSet::on_or_off()),
      with_flag("elo", phrases::kEloHelp,
                gated_by(&Settings::limits_strength, option_for("UCI_Elo", &Settings::elo, elo_values()))),
      option_for("Hash", &Settings::hash_megabytes, numbers(1, HashTable::kMaxMegabytes)),
      {.name = "Clear Hash", .set = [](Engine& engine, int /*value*/) { engine.clear_hash(); }},
      option_for("Threads", &Settings::threads, numbers(1, Searcher::kMaxThreads)),
      option_for("MultiPV", &Settings::lines, numbers(1, kMaxLines)),
      outside_dialogs(option_for("Ponder", &Settings::ponder, ValueSet::on_or_off())),
      option_for("Move Overhead", &Settings::move_overhead_ms, numbers(0, kMaxOverheadMs)),
      option_for("Seed", &Settings::seed, numbers(0, std::numeric_limits<int>::max())),
      with_flag("language", phrases::kLanguageHelp,
                option_for("Language", &Settings::language, language_values())),
      {.name = "EvalFile", .file = &Settings::weights_file},
      option_for("OwnBook", &Settings::plays_from_book, ValueSet::on_or_off()),
      {.name = "BookFile", .file = &Settings::book_file},
      option_for("Book Variety", &Settings::book_variety, numbers(0, book::kLargestValue)),
  };
}

Option rule_option(GameKind game, const RuleSetting& rule) {
  return {.name = std::string(rule.option),
          .values = rule.values,
          .get = [game, &rule](const Engine& engine) { return rule.field.get(*engine.rules(game)); },
          .set =
              [game, &rule](Engine& engine, int value) {
                engine.change_rules(game, split_words(rule.text_for(rule.values.text_of(value))));
              },
          .game = game,
          .is_in_dialogs = rule.is_in_dialogs};
}

std::string without_case_or_spaces(std::string_view name) { return to_lower(join(split_words(name), "")); }

int parse_check(const Option& option, std::string_view text) {
  if (const std::optional<int> value = option.values.find(text)) return *value;
  return ValueSet::one_of({{"true", true, "1"}, {"false", false, "0"}}).parse(option.name, text);
}

void set_file(Engine& engine, const Option& option, std::string_view name, SetBy setter) {
  const bool is_empty = name.empty() || name == kNoFile;
  if (setter == SetBy::host) {
    // A GUI sends back the value that it was shown, which must not drop a file that was hidden from it.
    if (is_empty && !engine.ceilings().allows_files) return;
    require_files_allowed(engine);
  }
  engine.set(option.file, is_empty ? std::filesystem::path() : path_from_text(name));
}

}  // namespace

OptionType Option::type() const {
  if (file != nullptr) return OptionType::string;
  if (!get) return OptionType::button;
  if (values.has_numbers()) return OptionType::spin;
  return values.is_on_or_off() ? OptionType::check : OptionType::combo;
}

std::string Option::value(const Engine& engine) const {
  switch (type()) {
    case OptionType::check:
      return get(engine) != 0 ? "true" : "false";
    case OptionType::spin:
      return std::to_string(get(engine));
    case OptionType::combo:
      return values.text_of(get(engine));
    case OptionType::string: {
      const std::filesystem::path& path = engine.settings().*file;
      return path.empty() || !engine.ceilings().allows_files ? std::string(kNoFile) : text_of(path);
    }
    default:
      return "";
  }
}

Option tuning_option(const Tunable& tunable) {
  return {.name = tunable.name,
          .values = ValueSet::numbers(tunable.min, tunable.max),
          .get = [constant = tunable.value](const Engine& /*engine*/) { return *constant; },
          .set =
              [constant = tunable.value](Engine& engine, int value) {
                engine.clear_hash();
                *constant = value;
              }};
}

const std::vector<Option>& engine_options() {
  static const std::vector<Option> options = [] {
    std::vector<Option> all = own_options();
    for (const GameKind game : all_games()) {
      for (const RuleSetting& rule : game->settings()) all.push_back(rule_option(game, rule));
    }
    for (const Tunable& tunable : tunables()) all.push_back(tuning_option(tunable));
    return all;
  }();
  return options;
}

const Option& option_named(std::string_view name) {
  const std::string wanted = without_case_or_spaces(name);
  std::vector<std::string_view> names;
  for (const Option& option : engine_options()) {
    if (without_case_or_spaces(option.name) == wanted) return option;
    names.emplace_back(option.name);
  }
  throw Error(ErrorCode::bad_argument,
              fmt::format("there is no option {}; use one of {}", in_quotes(name), join(names, ", ")));
}

void set_option(Engine& engine, const Option& option, std::string_view value, SetBy setter) {
  switch (option.type()) {
    case OptionType::check:
      return option.set(engine, parse_check(option, value));
    case OptionType::spin:
      return option.set(engine, ValueSet::numbers(option.min(), option.max()).parse(option.name, value));
    case OptionType::combo:
      return option.set(engine, option.values.parse(option.name, value));
    case OptionType::string:
      return set_file(engine, option, value, setter);
    default:
      return option.set(engine, 0);
  }
}

void require_files_allowed(const Engine& engine) {
  if (engine.ceilings().allows_files) return;
  throw Error(ErrorCode::bad_file, "no file may be named, because the program was started with --no-files");
}

}  // namespace cornerstone

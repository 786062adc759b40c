#include "engine/options.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/error.h"
#include "base/files.h"
#include "games/reversi/module.h"
#include "games/ugolki/rules.h"

namespace cornerstone {
namespace {

constexpr std::string_view kNoFile = "<empty>";

using Apply = std::function<void(Engine&, std::string_view)>;

Option spin(std::string name, int usual, int min, int max, const std::function<void(Engine&, int)>& set) {
  const auto apply = [set](Engine& engine, std::string_view value) {
    set(engine, static_cast<int>(*parse_integer(value)));
  };
  return {std::move(name), Option::Type::spin, std::to_string(usual), apply, min, max};
}

Option check(std::string name, bool usual, const std::function<void(Engine&, bool)>& set) {
  const auto apply = [set](Engine& engine, std::string_view value) { set(engine, value == "true"); };
  return {std::move(name), Option::Type::check, usual ? "true" : "false", apply};
}

Option combo(std::string name, std::string usual, std::vector<std::string> choices, Apply apply) {
  return {std::move(name), Option::Type::combo, std::move(usual), std::move(apply), 0, 0, std::move(choices)};
}

Option file(std::string name, Apply apply) {
  Option option{std::move(name), Option::Type::string, std::string(kNoFile), std::move(apply)};
  option.names_file = true;
  return option;
}

Option read_by(decltype(Option::read) read, Option option) {
  option.read = std::move(read);
  return option;
}

// The option's value in the rules' own words, which give it after `setting`, or first if that is empty.
std::string rule_value(const Option& option, std::string_view setting, const std::string& settings) {
  const std::vector<std::string_view> words = split_words(settings);
  const auto named = std::ranges::find(words, setting);
  if (option.type == Option::Type::check) return named == words.end() || named[1] == "off" ? "false" : "true";
  const std::string_view value = setting.empty() ? words.front() : named[1];
  return std::string(value == "off" ? "0" : value);
}

Option rule_of(GameKind game, const std::string& setting, Option option) {
  option.game = game;
  const auto read = [game, setting, option](const Engine& engine) {
    return rule_value(option, setting, engine.rules(game)->settings_text());
  };
  return read_by(read, std::move(option));
}

// The first choice is the default, and each follows `setting` in the rules' own words.
Option rule_combo(GameKind game, std::string name, const std::string& setting,
                  const std::vector<std::string>& choices) {
  const auto apply = [game, setting](Engine& engine, std::string_view value) {
    engine.change_rules(game, split_words(fmt::format("{} {}", setting, value)));
  };
  return rule_of(game, setting, combo(std::move(name), choices.front(), choices, apply));
}

void change_ugolki(Engine& engine, std::string_view settings) {
  engine.change_rules(ugolki::kKind, split_words(settings));
}

void choose_game(Engine& engine, std::string_view name) {
  if (const GameKind kind = parse_game_kind(name); kind != engine.game().kind()) engine.new_game(kind);
}

void load_weights(Engine& engine, std::string_view path) {
  WeightsChoice weights;
  if (path != kNoFile) weights.use(Weights::load(path_from_text(path)));
  engine.set_weights(weights);
}

std::vector<Option> search_options() {
  constexpr int kMaxOverheadMs = 10'000, kMaxSeed = 2'147'483'647;
  const Preferences usual;
  return {
      read_by([](const Engine& e) { return std::string(name_of(e.game().kind())); },
              combo("UCI_Variant", "ugolki", {"ugolki", "reversi"}, choose_game)),
      read_by([](const Engine& e) { return std::string(name_of(e.preferences().level)); },
              combo("Level", "expert", {"easy", "medium", "hard", "expert"},
                    [](Engine& e, std::string_view level) { e.set_level(parse_level(level)); })),
      read_by([](const Engine& e) { return std::to_string(e.preferences().skill); },
              spin("Skill", usual.skill, 1, kFullSkill, [](Engine& e, int skill) { e.set_skill(skill); })),
      spin("Hash", HashTable::kDefaultMegabytes, 1, HashTable::kMaxMegabytes, &Engine::set_hash),
      {"Clear Hash", Option::Type::button, "", [](Engine& e, std::string_view) { e.clear_hash(); }},
      spin("Threads", 1, 1, Searcher::kMaxThreads, &Engine::set_threads),
      spin("MultiPV", usual.lines, 1, kMaxLines, [](Engine& e, int lines) { e.set_lines(lines); }),
      check("Ponder", usual.ponder, [](Engine& e, bool on) { e.set_ponder(on); }),
      spin("Move Overhead", usual.move_overhead_ms, 0, kMaxOverheadMs,
           [](Engine& e, int ms) { e.set_move_overhead(ms); }),
      spin("Seed", 0, 0, kMaxSeed, &Engine::set_seed),
      read_by([](const Engine& e) { return std::string(name_of(e.preferences().language)); },
              combo("Language", "en", {"en", "ru", "sl"},
                    [](Engine& e, std::string_view name) { e.set_language(coach::parse_language(name)); })),
      file("EvalFile", load_weights),
  };
}

std::vector<Option> rule_options() {
  constexpr GameKind kUgolki = ugolki::kKind, kReversi = reversi::kKind;
  return {
      rule_combo(kUgolki, "Men", "", {"9", "12"}),
      rule_of(kUgolki, "40on",
              check("Rule 40", true, [](Engine& e, bool on) { change_ugolki(e, on ? "40on" : "40off"); })),
      rule_combo(kUgolki, "Ugolki First", "first", {"white", "black"}),
      rule_of(kUgolki, "limit",
              spin("Move Limit", 0, 0, ugolki::kMaxMoveLimit,
                   [](Engine& e, int moves) {
                     change_ugolki(e, "limit " + (moves == 0 ? "off" : std::to_string(moves)));
                   })),
      rule_of(kUgolki, "mirror",
              check("Mirroring", true,
                    [](Engine& e, bool on) { change_ugolki(e, on ? "mirror on" : "mirror off"); })),
      rule_combo(kReversi, "Reversi Start", "start", {"diagonal", "parallel"}),
      rule_combo(kReversi, "Reversi First", "first", {"black", "white"}),
      rule_combo(kReversi, "Reversi Tie", "tie", {"draw", "second"}),
  };
}

std::string squeezed(std::string_view name) { return to_lower(join(split_words(name), "")); }

std::string plain_value(const Option& option, std::string_view value) {
  std::string lower = to_lower(value);
  switch (option.type) {
    case Option::Type::spin:
      return std::to_string(integer_in_range(option.name, value, option.min, option.max));
    case Option::Type::check:
      if (lower == "true" || lower == "on" || lower == "1") return "true";
      if (lower == "false" || lower == "off" || lower == "0") return "false";
      throw Error(ErrorCode::bad_argument,
                  fmt::format("{} needs true or false, not {}", option.name, in_quotes(value)));
    case Option::Type::combo:
      // A rule's value is checked here, or it could smuggle in other settings. The rest have aliases of their
      // own.
      if (!option.game || std::ranges::count(option.choices, lower) > 0) return lower;
      throw Error(ErrorCode::bad_argument, fmt::format("{} needs {}, not {}", option.name,
                                                       join(option.choices, " or "), in_quotes(value)));
    default:
      return std::string(option.names_file && value.empty() ? kNoFile : value);
  }
}

}  // namespace

std::string Option::value(const Engine& engine) const {
  if (read) return read(engine);
  const auto given = engine.preferences().options_given.find(name);
  return given == engine.preferences().options_given.end() ? default_value : given->second;
}

const std::vector<Option>& engine_options() {
  static const std::vector<Option> options = [] {
    std::vector<Option> all = search_options();
    for (Option& option : rule_options()) all.push_back(std::move(option));
    return all;
  }();
  return options;
}

std::map<std::string, std::string> options_in_force(const Engine& engine) {
  std::map<std::string, std::string> values;
  for (const Option& option : engine_options()) values[option.name] = option.value(engine);
  return values;
}

void set_option(Engine& engine, std::string_view name, std::string_view value, SetBy setter) {
  const std::string wanted = squeezed(name);
  std::vector<std::string_view> names;
  for (const Option& option : engine_options()) {
    names.emplace_back(option.name);
    if (squeezed(option.name) != wanted) continue;
    const std::string plain = plain_value(option, value);
    if (option.names_file && plain != kNoFile && setter == SetBy::host) require_files_allowed(engine);
    option.apply(engine, plain);
    engine.remember_option(option.name, plain);
    return;
  }
  throw Error(ErrorCode::bad_argument,
              fmt::format("there is no option {}; use one of {}", in_quotes(name), join(names, ", ")));
}

void require_files_allowed(const Engine& engine) {
  if (engine.ceilings().allows_files) return;
  throw Error(ErrorCode::bad_file, "no file may be named, because the program was started with --no-files");
}

}  // namespace cornerstone

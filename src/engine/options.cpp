#include "engine/options.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/error.h"
#include "base/files.h"
#include "engine/game_hosting.h"
#include "search/tunable.h"

namespace cornerstone {
namespace {

constexpr std::string_view kNoFile = "<empty>";

using Apply = std::function<void(Engine&, std::string_view)>;

Option spin(std::string name, int usual, int min, int max, const std::function<void(Engine&, int)>& set) {
  const auto apply = [set](Engine& engine, std::string_view value) {
    set(engine, static_cast<int>(*parse_integer(value)));
  };
  return {std::move(name), OptionType::spin, std::to_string(usual), apply, min, max};
}

Option check(std::string name, bool usual, const std::function<void(Engine&, bool)>& set) {
  const auto apply = [set](Engine& engine, std::string_view value) { set(engine, value == "true"); };
  return {std::move(name), OptionType::check, usual ? "true" : "false", apply};
}

Option combo(std::string name, std::string usual, std::vector<std::string> choices, Apply apply) {
  return {std::move(name), OptionType::combo, std::move(usual), std::move(apply), 0, 0, std::move(choices)};
}

Option file(std::string name, Apply apply) {
  Option option{std::move(name), OptionType::string, std::string(kNoFile), std::move(apply)};
  option.names_file = true;
  return option;
}

Option read_by(decltype(Option::read) read, Option option) {
  option.read = std::move(read);
  return option;
}

Option outside_dialogs(Option option) {
  option.is_in_dialogs = false;
  return option;
}

void choose_game(Engine& engine, std::string_view name) {
  if (const GameKind kind = parse_game_kind(name); kind != engine.game().kind()) engine.new_game(kind);
}

Option game_option() {
  std::vector<std::string> names;
  for (const GameKind kind : all_games()) names.emplace_back(kind->name);
  const auto read = [](const Engine& engine) { return std::string(name_of(engine.game().kind())); };
  return outside_dialogs(
      read_by(read, combo("UCI_Variant", std::string(default_game()->name), names, choose_game)));
}

void load_weights(Engine& engine, std::string_view path) {
  WeightsChoice weights;
  if (path != kNoFile) weights.use(Weights::load(path_from_text(path)));
  engine.set_weights(weights);
}

void load_book(Engine& engine, std::string_view path) {
  engine.set_books(path == kNoFile ? book::Shelf() : book::Shelf(path_from_text(path)));
}

std::vector<Option> search_options() {
  constexpr int kMaxOverheadMs = 10'000, kMaxSeed = 2'147'483'647;
  const Preferences usual;
  return {
      game_option(),
      read_by([](const Engine& e) { return std::string(name_of(e.preferences().level)); },
              combo("Level", "expert", {"easy", "medium", "hard", "expert"},
                    [](Engine& e, std::string_view level) { e.set_level(parse_level(level)); })),
      read_by([](const Engine& e) { return std::to_string(e.preferences().skill); },
              spin("Skill", usual.skill, 1, kFullSkill, &Engine::set_skill)),
      spin("Hash", HashTable::kDefaultMegabytes, 1, HashTable::kMaxMegabytes, &Engine::set_hash),
      {"Clear Hash", OptionType::button, "", [](Engine& e, std::string_view) { e.clear_hash(); }},
      spin("Threads", 1, 1, Searcher::kMaxThreads, &Engine::set_threads),
      spin("MultiPV", usual.lines, 1, kMaxLines, &Engine::set_lines),
      outside_dialogs(check("Ponder", usual.ponder, &Engine::set_ponder)),
      spin("Move Overhead", usual.move_overhead_ms, 0, kMaxOverheadMs, &Engine::set_move_overhead),
      spin("Seed", 0, 0, kMaxSeed, &Engine::set_seed),
      read_by([](const Engine& e) { return std::string(name_of(e.preferences().language)); },
              combo("Language", "en", {"en", "ru", "sl"},
                    [](Engine& e, std::string_view name) { e.set_language(coach::parse_language(name)); })),
      file("EvalFile", load_weights),
      check("OwnBook", usual.plays_from_book, &Engine::set_plays_from_book),
      file("BookFile", load_book),
      spin("Book Variety", usual.book_variety, 0, book::kLargestValue, &Engine::set_book_variety),
  };
}

Option rule_option(GameKind game, const RuleOption& rule) {
  const auto apply = [game, &rule](Engine& engine, std::string_view value) {
    engine.change_rules(game, split_words(rule.settings_for(std::string(value))));
  };
  return {.name = rule.name,
          .type = rule.type,
          .default_value = rule.value_in(*make_rules(game)),
          .apply = apply,
          .min = rule.min,
          .max = rule.max,
          .choices = rule.choices,
          .choice_for = rule.choice_for,
          .game = game,
          .read = [game, &rule](const Engine& engine) { return rule.value_in(*engine.rules(game)); },
          .is_in_dialogs = rule.is_in_dialogs};
}

Option tuning_option(const Tunable& tunable) {
  const auto set = [&tunable](Engine& engine, int value) { engine.set_tunable(tunable, value); };
  return read_by([&tunable](const Engine& /*engine*/) { return std::to_string(*tunable.value); },
                 spin(tunable.name, tunable.default_value, tunable.min, tunable.max, set));
}

std::string without_case_or_spaces(std::string_view name) { return to_lower(join(split_words(name), "")); }

std::string plain_value(const Option& option, std::string_view value) {
  std::string lower = to_lower(value);
  switch (option.type) {
    case OptionType::spin:
      return std::to_string(integer_in_range(option.name, value, option.min, option.max));
    case OptionType::check:
      if (lower == "true" || lower == "on" || lower == "1") return "true";
      if (lower == "false" || lower == "off" || lower == "0") return "false";
      throw Error(ErrorCode::bad_argument,
                  fmt::format("{} needs true or false, not {}", option.name, in_quotes(value)));
    case OptionType::combo:
      // A rule's value is checked here, or it could smuggle in other settings. The rest have aliases of their
      // own.
      if (option.choice_for != nullptr) lower = option.choice_for(lower);
      if (!option.game || std::ranges::count(option.choices, lower) > 0) return lower;
      throw Error(ErrorCode::bad_argument,
                  fmt::format("{} needs {}, not {}", option.name,
                              join(std::span(option.choices).first(option.choices.size() - 1), ", ") +
                                  " or " + option.choices.back(),
                              in_quotes(value)));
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
    for (const GameKind game : all_games()) {
      for (const RuleOption& rule : game->hosting().options) all.push_back(rule_option(game, rule));
    }
    for (const Tunable& tunable : tunables()) all.push_back(tuning_option(tunable));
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
  const std::string wanted = without_case_or_spaces(name);
  std::vector<std::string_view> names;
  for (const Option& option : engine_options()) {
    names.emplace_back(option.name);
    if (without_case_or_spaces(option.name) != wanted) continue;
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

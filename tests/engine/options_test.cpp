// Settings by name: each is declared once, and all its names lead to the same value.
#include "engine/options.h"

#include <set>

#include "core/rule_setting.h"
#include "games/ugolki/module.h"
#include "play/choices.h"
#include "protocol/flags.h"
#include "support/catch.h"

namespace cornerstone::test {
namespace {

// A value other than `usual`.
int other_value(const ValueSet& values, int usual) {
  if (values.has_numbers()) return usual == values.min ? usual + 1 : values.min;
  return values.words[values.words.front().value == usual ? 1 : 0].value;
}

TEST_CASE("Every option reads back as it was set") {
  for (const Option& option : engine_options()) {
    if (!option.get) continue;
    INFO(option.name);
    Engine engine;
    const std::string usual = option.value(engine);
    const int other = other_value(option.values, option.get(engine));
    set_option(engine, option, option.values.text_of(other));
    CHECK(option.get(engine) == other);
    set_option(engine, option, usual);
    CHECK(option.value(engine) == usual);
  }
}

TEST_CASE("A rule's word, its option and play's command set the same value") {
  for (const GameKind game : all_games()) {
    for (const RuleSetting& rule : game->settings()) {
      INFO(rule.option);
      const RulesPtr usual = make_rules(game);
      const std::string other = rule.values.text_of(other_value(rule.values, rule.field.get(*usual)));
      const RulesPtr by_word = make_rules(game, rule.text_for(other));
      CHECK(rule.value_in(*by_word) == other);
      CHECK(by_word->settings_text() != usual->settings_text());
      CHECK(rule.value_in(*make_rules(game, by_word->settings_text())) == other);

      Engine engine;
      set_option(engine, option_named(rule.option), other);
      CHECK(engine.rules(game)->settings_text() == by_word->settings_text());

      if (rule.word == kFirstMover) continue;
      const play::Setting* const command = play::find_setting(rule.command);
      REQUIRE(command != nullptr);
      CHECK(command->rule == &rule);
      CHECK(command->read(other) == other);
      CHECK(!command->help.en.empty());
    }
  }
}

TEST_CASE("No two options, flags or settings of play share a name") {
  for (const Option& option : engine_options()) CHECK(&option_named(option.name) == &option);
  for (const play::Setting& setting : play::settings()) CHECK(play::find_setting(setting.name) == &setting);
  std::set<std::string> flags;
  for (const protocol::Flag& flag : protocol::loop_flags()) CHECK(flags.insert(flag.name).second);
}

TEST_CASE("Options take their values' other spellings, and the rules' text does not take UCI's") {
  Engine engine;
  for (const auto& [name, given, plain] : {std::tuple("UCI_Variant", "Othello", "reversi"),
                                           {"level", "2", "medium"},
                                           {"Men", "TRIANGLE", "10"},
                                           {"rule40", "0", "false"},
                                           {"Rule 40", "on", "true"},
                                           {"Move Limit", "80", "80"},
                                           {"Move Limit", "0", "0"}}) {
    set_option(engine, option_named(name), given);
    CHECK(option_named(name).value(engine) == plain);
  }
  CHECK(engine.rules(ugolki::kKind)->settings_text() == "10 40on first white limit off mirror on");
  for (const char* text : {"400", "40true", "40", "limit 0", "mirror 1", "mirror", "deadline off"})
    CHECK_THROWS_AS(make_rules(ugolki::kKind, text), Error);
}

TEST_CASE("A refused value leaves the setting as it was") {
  Engine engine;
  for (const auto& [name, value] : {std::pair("Hash", "0"),
                                    {"Skill", "7"},
                                    {"Ponder", "maybe"},
                                    {"Men", "12 40off"},
                                    {"BookFile", "no such book"},
                                    {"EvalFile", "no such net"}}) {
    const Option& option = option_named(name);
    const std::string before = option.value(engine);
    CHECK_THROWS_AS(set_option(engine, option, value), Error);
    CHECK(option.value(engine) == before);
  }
}

TEST_CASE("A search constant is set with no search running, and earlier searches are forgotten") {
  int constant = 1;
  const Request request{.limits = {.depth = 5}};
  Engine engine;
  const std::uint64_t fresh_nodes = engine.search(request).nodes;
  REQUIRE(engine.search(request).nodes != fresh_nodes);
  engine.start_search({.limits = {.infinite = true}}, {}, {});
  set_option(engine, tuning_option({"Constant", &constant, 1, 0, 9}), "7");
  CHECK(constant == 7);
  CHECK_FALSE(engine.background().is_active());
  CHECK(engine.search(request).nodes == fresh_nodes);
}

}  // namespace
}  // namespace cornerstone::test

// What all the dialects have in common.
#include "protocol/dialects.h"

#include <algorithm>

#include "engine/options.h"
#include "support/catch.h"
#include "support/paths.h"
#include "support/process.h"

namespace cornerstone::test {
namespace {

TEST_CASE("the first line picks the dialect, and shared words are native") {
  using enum protocol::DialectKind;
  const auto picked_by = [](std::string_view line) { return protocol::recognise_dialect(split_words(line)); };
  for (const char* line : {"uci", "ugi", "undo", "go", "move f5", "quit", "hint", "help"})
    CHECK(picked_by(line) == uci);
  for (const char* line : {"1 quit", "protocol_version", "name", "list_games", "boardsize 8", "play b f5"}) {
    CHECK(picked_by(line) == gtp);
  }
  CHECK(picked_by("xboard") == xboard);
  CHECK(picked_by("nboard 2") == nboard);
  for (const char* line : {"hello", "new", "ping 1", "1st"}) CHECK_FALSE(picked_by(line));
  CHECK(run_cornerstone({}, "# a comment\nhello\nname\n").out.ends_with("\n= Cornerstone\n\n"));
  CHECK(run_cornerstone({"--protocol", "gtp"}, "undo\nquit\nname\n").out == "? cannot undo\n\n=\n\n");
  CHECK(run_cornerstone({"--protocol", "chess"}).exit_code == 2);
}

TEST_CASE("every option reads back as it was set") {
  for (const Option& option : engine_options()) {
    INFO(option.name);
    Engine engine;
    CHECK(option.value(engine) == option.default_value);
    if (option.type == OptionType::button || option.type == OptionType::string) continue;
    std::string other = option.default_value == "true" ? "false" : "true";
    if (option.type == OptionType::spin) other = std::to_string(std::min(option.min + 2, option.max));
    if (option.type == OptionType::combo) other = option.choices[1];
    set_option(engine, option.name, other);
    CHECK(option.value(engine) == other);
  }
}

TEST_CASE("a search constant is set with no search running, and earlier searches are forgotten") {
  int constant = 1;
  const Request request{.limits = {.depth = 5}};
  Engine engine;
  const std::uint64_t fresh_nodes = engine.search(request).nodes;
  REQUIRE(engine.search(request).nodes != fresh_nodes);
  engine.start_search({.limits = {.infinite = true}}, {}, {});
  engine.set_tunable({"Constant", &constant, 1, 0, 9}, 7);
  CHECK(constant == 7);
  CHECK_FALSE(engine.is_searching());
  CHECK(engine.search(request).nodes == fresh_nodes);
}

TEST_CASE("one thread runs search after search") {
  thread_local int searches_on_this_thread = 0;
  Engine engine;
  int seen = 0;
  engine.set_wake_up([&seen] { seen = ++searches_on_this_thread; });
  for (int search = 1; search <= 3; ++search) {
    engine.start_search({.limits = {.depth = 1}}, {}, {});
    engine.finish_search();
    CHECK(seen == search);
  }
  CHECK(searches_on_this_thread == 0);
}

TEST_CASE("a line that is too long is refused in each dialect's own way") {
  const std::string filler(std::size_t{2} << 20, 'x');
  CHECK(run_cornerstone({}, "name\n5 play " + filler + "\n6 name\n")
            .out.ends_with("?5 a line may be 1 MiB long at most\n\n=6 Cornerstone\n\n"));
  CHECK_CONTAINS(run_cornerstone({}, "xboard\noption " + filler).out, "Error (too long): option\n");
  CHECK_CONTAINS(run_cornerstone({}, "nboard 2\nset game " + filler).out, "status error too-long");
}

}  // namespace
}  // namespace cornerstone::test

#include <cstdint>
#include <limits>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "cli/commands.h"
#include "cli/outcome.h"
#include "cli/validators.h"
#include "coach/phrases.h"
#include "play/session.h"
#include "play/vocabulary.h"

namespace cornerstone::cli {

namespace {

// Empty for "random".
std::optional<std::size_t> number_named(std::string_view text) {
  if (play::english_for(text) == "random") return std::nullopt;
  return static_cast<std::size_t>(
      integer_in_range("unless random, it", text, 1, std::numeric_limits<std::int32_t>::max()));
}

}  // namespace

void add_play(CLI::App& app) {
  CLI::App* command = app.add_subcommand("play", "Play a game in the terminal");
  const coach::Language locale = play::locale_language();
  const auto flags = std::make_shared<play::Flags>(locale);
  const auto add_setting = [&](const play::Setting& setting) {
    command->add_option(setting.name == "colour" ? "--colour,--color" : "--" + std::string(setting.name))
        ->description(say(locale, setting.help))
        ->type_name(setting.values)
        ->check(read_by([flags, &setting](std::string_view value) { flags->give(setting, value); }));
  };
  // The language comes first, so that a bad value of any other flag is reported in it.
  add_setting(*play::find_setting("language"));
  for (const play::Setting& setting : play::settings()) {
    if (setting.name != "language") add_setting(setting);
  }
  command->add_flag("--new", flags->wants_new_game, say(locale, coach::phrases::kNewFlag));
  CLI::Option* const from =
      command->add_option("--from", flags->start.source, say(locale, coach::phrases::kFromHelp))
          ->type_name("START");
  CLI::Option* const puzzles = command->add_option("--puzzles")
                                   ->description(say(locale, coach::phrases::kPuzzlesFlag))
                                   ->type_name("[FILE]")
                                   ->expected(0, 1)
                                   ->excludes(from);
  command->add_option("--drill")
      ->description(say(locale, coach::phrases::kDrillFlag))
      ->type_name("FILE")
      ->check(parsed_into(flags->drill, parse_path))
      ->excludes(from)
      ->excludes(puzzles);
  CLI::Option* const number =
      command->add_option("--number")
          ->description(say(locale, coach::phrases::kNumberFlag))
          ->type_name("N|random")
          ->check(read_by([flags](std::string_view value) { flags->start.number = number_named(value); }));
  command->add_option("--ply", flags->start.plies, say(locale, coach::phrases::kPlyFlag))
      ->type_name("N")
      ->transform(in_range(0, kMaxPly))
      ->needs(from);
  command->add_option("--seed", flags->seed, say(locale, coach::phrases::kSeedFlag))
      ->type_name("N")
      ->transform(in_range(0, std::numeric_limits<std::int32_t>::max()));

  command->callback([flags, from, puzzles, number] {
    if (number->count() > from->count() + puzzles->count())
      throw UsageError("--number needs --from or --puzzles");
    if (puzzles->count() > 0) flags->puzzles = puzzles->as<std::string>();
    apply_flags([&] { play::require_one_game(*flags); });
    play::run_session(*flags, play::standard_console(), play::state_folder());
  });
}

}  // namespace cornerstone::cli

#include <cstdint>
#include <limits>
#include <memory>
#include <string>
#include <string_view>

#include "cli/commands.h"
#include "cli/outcome.h"
#include "cli/validators.h"
#include "coach/phrases.h"
#include "play/session.h"

namespace cornerstone::cli {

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
  CLI::Option* const puzzles =
      command->add_option("--puzzles", flags->puzzles, say(locale, coach::phrases::kPuzzlesFlag))
          ->type_name("FILE")
          ->excludes(from);
  CLI::Option* const number =
      command->add_option("--number", flags->start.number, say(locale, coach::phrases::kNumberFlag))
          ->type_name("N")
          ->transform(in_range(1, std::numeric_limits<std::int32_t>::max()));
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
    apply_flags([&] { play::require_one_game(*flags); });
    play::run_session(*flags, play::standard_console(), play::state_folder());
  });
}

}  // namespace cornerstone::cli

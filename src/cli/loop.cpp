#include <memory>
#include <string>

#include "cli/commands.h"
#include "cli/outcome.h"
#include "cli/validators.h"
#include "core/game_module.h"
#include "protocol/server.h"

namespace cornerstone::cli {

void add_loop(CLI::App& app) {
  const auto settings = std::make_shared<protocol::ServerSettings>();
  settings->warn = tell;
  app.add_option("--game")
      ->description("The game to start with (default: " + std::string(name_of(default_game())) + ")")
      ->type_name(game_names("|"))
      ->check(parsed_into(settings->game, parse_game_kind));
  app.add_option("--level", "easy, medium, hard, expert or 1-4 (default: expert)")
      ->type_name("L")
      ->check(parsed_into(settings->level, parse_level));
  app.add_option("--skill", settings->skill, "A step between hard and expert, 1-5; 6 is full strength")
      ->type_name("N")
      ->transform(in_range(1, kFullSkill));
  app.add_option("--rules", settings->rules, "As in the rules command, such as \"12 40on\"")
      ->type_name("SETTINGS");
  app.add_option("--option", "Set an option; may be repeated")
      ->type_name("NAME=VALUE")
      ->take_all()
      ->each([settings](const std::string& option) { settings->options.push_back(option); });
  app.add_option("--protocol", "The dialect (default: auto, by the first line)")
      ->type_name("auto|uci|gtp|xboard|nboard")
      ->check(parsed_into(settings->dialect, protocol::parse_dialect));
  app.add_flag("--batch", settings->is_batch,
               "Run one command after another, repeatably; exit 1 if any fails");
  app.add_flag("--no-files", settings->refuses_files, "Refuse every command and option that names a file");
  app.add_option("--encoding", settings->encoding,
                 "The encoding of game files that declare none (default: UTF-8)")
      ->type_name("NAME")
      ->check(known_encoding());
  app.add_option("--log", settings->log, "Append the dialogue to this file")->type_name("FILE");

  app.callback([&app, settings] {
    if (!app.get_subcommands().empty()) return;
    const bool all_succeeded = apply_flags([&] { return protocol::serve(*settings); });
    if (settings->is_batch && !all_succeeded) throw CLI::RuntimeError(kExitFailure);
  });
}

}  // namespace cornerstone::cli

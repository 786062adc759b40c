// With no subcommand: the protocol loop on stdin and stdout.
#include "cli/subcommand.h"
#include "protocol/server.h"

namespace cornerstone::cli {
namespace {

class Loop final : public Subcommand {
 public:
  void declare(Arguments& arguments) override {
    arguments.value("--game", game_names("|"),
                    "The game to start with (default: " + std::string(name_of(default_game())) + ")",
                    [this](std::string_view name) { settings_.game = parse_game_kind(name); });
    arguments.value("--level", "L", "easy, medium, hard, expert or 1-4 (default: expert)",
                    [this](std::string_view level) { settings_.level = parse_level(level); });
    arguments.integer("--skill", "N", "A step between hard and expert, 1-5; 6 is full strength",
                      settings_.skill, 1, kFullSkill);
    arguments.text("--rules", "SETTINGS", "As in the rules command, such as \"12 40on\"", settings_.rules);
    arguments.texts("--option", "NAME=VALUE", "Set an option; may be repeated", settings_.options);
    arguments.value("--protocol", "auto|uci|gtp|xboard|nboard",
                    "The dialect (default: auto, by the first line)",
                    [this](std::string_view name) { settings_.dialect = protocol::parse_dialect(name); });
    arguments.toggle("--batch", "Run one command after another, repeatably; exit 1 if any fails",
                     settings_.is_batch);
    arguments.toggle("--no-files", "Refuse every command and option that names a file",
                     settings_.refuses_files);
    arguments.text("--log", "FILE", "Append the dialogue to this file", settings_.log);
  }

  int run() override {
    bool all_succeeded = false;
    apply_flags([&] { all_succeeded = protocol::serve(settings_); });
    return settings_.is_batch && !all_succeeded ? kExitFailure : kExitSuccess;
  }

 private:
  protocol::ServerSettings settings_;
};

const Registration<Loop> kLoop("", "");

}  // namespace
}  // namespace cornerstone::cli

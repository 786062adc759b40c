// With no subcommand: the protocol loop on stdin and stdout.
#include "protocol/loop.h"

#include "base/files.h"
#include "cli/subcommand.h"
#include "engine/options.h"
#include "games/ugolki/module.h"
#include "protocol/standard_streams.h"

namespace cornerstone::cli {
namespace {

class Loop final : public Subcommand {
 public:
  void declare(Arguments& arguments) override {
    arguments.value("--game", "ugolki|reversi", "The game to start with (default: ugolki)",
                    [this](std::string_view name) { game_ = parse_game_kind(name); });
    arguments.value("--level", "L", "easy, medium, hard, expert or 1-4 (default: expert)",
                    [this](std::string_view level) { level_ = parse_level(level); });
    arguments.integer("--skill", "N", "A step between hard and expert, 1-5; 6 is full strength", skill_, 1,
                      kFullSkill);
    arguments.text("--rules", "SETTINGS", "As in the rules command, such as \"12 40on\"", rules_);
    arguments.texts("--option", "NAME=VALUE", "Set an option; may be repeated", options_);
    arguments.value("--protocol", "auto|uci|gtp|xboard|nboard",
                    "The dialect (default: auto, by the first line)",
                    [this](std::string_view name) { dialect_ = protocol::parse_dialect(name); });
    arguments.toggle("--batch", "Run one command after another, repeatably; exit 1 if any fails", is_batch_);
    arguments.toggle("--no-files", "Refuse every command and option that names a file", refuses_files_);
    arguments.text("--log", "FILE", "Append the dialogue to this file", log_);
  }

  int run() override {
    Engine engine(Ceilings{.allows_files = !refuses_files_});
    apply_flags([&] { set_up(engine); });
    protocol::Output output(protocol::write_output_or_exit);
    if (!log_.empty()) output.log_to(path_from_text(log_));
    protocol::exit_when_output_closes();
    const bool all_succeeded =
        protocol::run_loop({engine, output, is_batch_}, dialect_, protocol::read_input);
    return is_batch_ && !all_succeeded ? kExitFailure : kExitSuccess;
  }

 private:
  void set_up(Engine& engine) const {
    if (is_batch_) engine.set_seed(1);
    if (game_) engine.new_game(*game_);
    engine.set_level(level_);
    engine.set_skill(skill_);
    for (const std::string_view option : options_) {
      const auto [name, value] = split_once(option, '=');
      set_option(engine, name, value, SetBy::flag);
    }
    apply_rules(engine);
  }

  // A dialect may yet pick the game, so with no --game the settings go to each game that has them.
  void apply_rules(Engine& engine) const {
    std::optional<Error> refusal;
    bool is_accepted = false;
    const bool is_game_named = game_ || engine.game().kind() != ugolki::kKind;
    for (const GameKind kind : all_games()) {
      if (is_game_named && kind != engine.game().kind()) continue;
      try {
        engine.change_rules(kind, split_words(rules_));
        is_accepted = true;
      } catch (const Error& error) {
        if (!refusal) refusal = error;
      }
    }
    if (!is_accepted) throw UsageError(std::string("--rules: ") + refusal->what());
  }

  std::optional<GameKind> game_;
  Level level_ = Level::expert;
  int skill_ = kFullSkill;
  std::string rules_;
  std::vector<std::string> options_;
  std::optional<protocol::DialectKind> dialect_;
  bool is_batch_ = false;
  bool refuses_files_ = false;
  std::string log_;
};

const Registration<Loop> kLoop("", "");

}  // namespace
}  // namespace cornerstone::cli

#include "cli/subcommand.h"
#include "coach/phrases.h"
#include "play/session.h"

namespace cornerstone::cli {
namespace {

class Play final : public Subcommand {
 public:
  void declare(Arguments& arguments) override {
    // The language comes first, so that a bad value of any other flag is reported in it.
    declare_flag(arguments, *play::find_setting("language"));
    for (const play::Setting& setting : play::settings()) {
      if (setting.name != "language") declare_flag(arguments, setting);
    }
    arguments.toggle("--new", say(locale_, coach::phrases::kNewFlag), flags_.wants_new_game);
    arguments.integer("--seed", "N", say(locale_, coach::phrases::kSeedFlag), flags_.seed, 0,
                      std::numeric_limits<std::int32_t>::max());
  }

  int run() override {
    apply_flags([this] { play::require_one_game(flags_); });
    play::run_session(flags_, play::standard_console(), play::state_folder());
    return kExitSuccess;
  }

 private:
  void declare_flag(Arguments& arguments, const play::Setting& setting) {
    const std::string name = setting.name == "colour" ? "colour,--color" : std::string(setting.name);
    arguments.value("--" + name, std::string(setting.values), say(locale_, setting.help),
                    [this, &setting](std::string_view value) { flags_.give(setting, value); });
  }

  coach::Language locale_ = play::locale_language();
  play::Flags flags_{locale_};
};

const Registration<Play> kPlay("play", "Play a game in the terminal");

}  // namespace
}  // namespace cornerstone::cli

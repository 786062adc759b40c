#include <algorithm>

#include "cli/play/dialogue.h"
#include "cli/play/phrases.h"
#include "cli/subcommand.h"
#include "games/ugolki/module.h"

namespace cornerstone::cli {
namespace {

using namespace play;

class Play : public Subcommand {
 public:
  void declare(Arguments& arguments) override {
    // The language comes first, so that a bad value of any other flag is reported in it.
    declare_flag(arguments, *find_setting("language"));
    for (const Setting& setting : settings()) {
      if (setting.name != "language") declare_flag(arguments, setting);
    }
    arguments.toggle("--new", say(locale_language(), phrases::kNewFlag), wants_new_game_);
    arguments.integer("--seed", "N", say(locale_language(), phrases::kSeedFlag), seed_, 0,
                      std::numeric_limits<std::int32_t>::max());
  }

  int run() override {
    Choices choices;
    choices.set(*find_setting("language"), flags_.value("language"));
    require_ugolki_for_its_flags();
    Notes notes(choices);
    Saves saves(notes);
    saves.load_choices(choices);
    for (const Setting* setting : given_) {
      choices.choose(*setting, flags_.value(setting->name));
      if (setting->scope == Scope::next_ugolki_game) choices.set(*find_setting("game"), "ugolki");
    }
    saves.store_choices(choices);

    Table table(choices, saves, notes, seed_);
    table.open(wants_new_game_);
    table.heed(given_);
    Dialogue(choices, saves, notes, table).run();
    return kExitSuccess;
  }

 private:
  void declare_flag(Arguments& arguments, const Setting& setting) {
    const std::string name = setting.name == "colour" ? "colour,--color" : std::string(setting.name);
    arguments.value("--" + name, std::string(setting.values), say(locale_language(), setting.help),
                    [this, &setting](std::string_view value) {
                      flags_.set(setting, value);
                      given_.push_back(&setting);
                    });
  }

  void require_ugolki_for_its_flags() const {
    const auto found = std::ranges::find(given_, Scope::next_ugolki_game, &Setting::scope);
    if (found == given_.end() || flags_.game() == ugolki::kKind) return;
    throw UsageError(say(flags_.language(), phrases::kUgolkiOnly, {"--" + std::string((*found)->name)}));
  }

  Choices flags_;
  std::vector<const Setting*> given_;
  bool wants_new_game_ = false;
  std::uint64_t seed_ = 0;
};

const Registration<Play> kPlay("play", "Play a game in the terminal");

}  // namespace
}  // namespace cornerstone::cli

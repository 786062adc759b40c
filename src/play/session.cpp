#include "play/session.h"

#include "base/error.h"
#include "play/dialogue.h"
#include "play/notes.h"
#include "play/saves.h"
#include "play/table.h"

namespace cornerstone::play {

void Flags::give(const Setting& setting, std::string_view value) {
  choices.set(setting, value);
  given.push_back(&setting);
}

void require_one_game(const Flags& flags) {
  GameKind chosen = nullptr;
  for (const Setting* setting : flags.given) {
    if (setting->name == "game") chosen = flags.choices.game();
  }
  for (const Setting* setting : flags.given) {
    if (setting->game == nullptr) continue;
    if (chosen == nullptr) chosen = setting->game;
    if (chosen == setting->game) continue;
    throw Error(ErrorCode::bad_argument, wrong_game_message("--" + std::string(setting->name), setting->game,
                                                            chosen, flags.choices.language()));
  }
}

void run_session(const Flags& flags, const Console& console,
                 const std::optional<std::filesystem::path>& folder) {
  Choices choices(flags.choices.language());
  Notes notes(choices);
  Saves saves(folder, notes);
  saves.load_choices(choices);
  for (const Setting* setting : flags.given) {
    choices.choose(*setting, flags.choices.value(setting->name));
    if (setting->game != nullptr) choices.set(*find_setting("game"), name_of(setting->game));
  }
  saves.store_choices(choices);

  Table table(choices, saves, notes, flags.seed);
  table.open(flags.wants_new_game);
  table.heed(flags.given);
  Dialogue(choices, saves, notes, table, console).run();
}

}  // namespace cornerstone::play

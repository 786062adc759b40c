#include "play/session.h"

#include <random>

#include "base/error.h"
#include "base/files.h"
#include "play/current_game.h"
#include "play/dialogue.h"
#include "play/notes.h"
#include "play/quiz.h"
#include "play/saves.h"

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
  if (!flags.puzzles.empty())
    return run_quiz(path_from_text(flags.puzzles), flags.start.number, choices, console);
  Notes notes(choices);
  Saves saves(folder, notes);
  saves.load_choices(choices);
  for (const Setting* setting : flags.given) {
    choices.choose(*setting, flags.choices.value(setting->name));
    if (setting->game != nullptr) choices.set(*find_setting("game"), name_of(setting->game));
  }

  CurrentGame current(choices, saves, notes, flags.seed);
  Random random(flags.seed != 0 ? static_cast<unsigned>(flags.seed) : std::random_device()());
  if (flags.start.source.empty()) {
    saves.store_choices(choices);
    current.open(flags.wants_new_game);
    current.apply_choices(flags.given);
  } else {
    start_from(game_at(flags.start, current.rules_for_next_game(), random, choices.language()), choices,
               saves, current);
  }
  Dialogue(choices, saves, notes, current, console, random).run();
}

}  // namespace cornerstone::play

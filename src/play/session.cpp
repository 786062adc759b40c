#include "play/session.h"

#include "base/error.h"
#include "base/files.h"
#include "coach/phrases.h"
#include "play/current_game.h"
#include "play/dialogue.h"
#include "play/drill.h"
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
  Notes notes(choices);
  StateFolder state(folder, notes);
  History history(state, notes);
  if (flags.puzzles && !flags.puzzles->empty()) {
    Random random = random_for(flags.seed);
    ask_puzzles(path_from_text(*flags.puzzles), flags.start.number, random, history, notes, console);
    return Screen(console).print(notes.take());
  }
  if (!folder) notes.add(Tone::warning, coach::phrases::kNowhereToSave);
  if (!flags.drill.empty()) {
    const std::string_view colour = flags.choices.value("colour");
    const Side side = colour == name_of(Side::white) ? Side::white : Side::black;
    Repertoire repertoire(flags.drill, colour == "auto" ? std::nullopt : std::optional(side), state, notes);
    run_drill(repertoire, notes, console);
    return Screen(console).print(notes.take());
  }
  Saves saves(state, notes);
  saves.load_choices(choices);
  for (const Setting* setting : flags.given) {
    choices.choose(*setting, flags.choices.value(setting->name));
    if (setting->game != nullptr) choices.set(*find_setting("game"), name_of(setting->game));
  }
  if (flags.puzzles) {
    ask_own_mistakes(choices.game(), history, notes, console);
    return Screen(console).print(notes.take());
  }

  CurrentGame current(choices, saves, history, notes, flags.seed);
  if (flags.start.source.empty()) {
    saves.store_choices(choices);
    current.open(flags.wants_new_game);
    current.apply_choices(flags.given);
  } else {
    start_from(flags.start, choices, saves, current);
  }
  Dialogue(choices, saves, history, notes, current, console).run();
}

}  // namespace cornerstone::play

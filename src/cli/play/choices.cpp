#include "cli/play/choices.h"

#include <algorithm>

#include "base/error.h"
#include "cli/play/phrases.h"
#include "cli/play/terminal.h"
#include "cli/play/vocabulary.h"

namespace cornerstone::cli::play {
namespace {

static_assert(kFullSkill == 6, "the table lists every skill");

// The translations are model-written.
constexpr Setting kSettings[] = {
    {"game", "ugolki|reversi", "ugolki", Scope::which_save, {"which game", "во что играть", "katera igra"}},
    {"level",
     "easy|medium|hard|expert",
     "medium",
     Scope::which_save,
     {"the computer's strength", "как играет компьютер", "kako igra računalnik"}},
    {"skill",
     "1|2|3|4|5|6",
     "6",
     Scope::which_save,
     {"steps above hard; 6 is the expert", "выше трудного уровня; 6 — эксперт",
      "nad težko stopnjo; 6 je mojster"}},
    {"players",
     "1|2",
     "1",
     Scope::which_save,
     {"2 for two people at one keyboard", "2 — вдвоём за одной клавиатурой", "2 za dva za isto tipkovnico"}},
    {"colour", "white|black|auto", "auto", Scope::next_game, {"your colour", "ваш цвет", "vaša barva"}},
    {"start",
     "you|computer|alternate|auto",
     "auto",
     Scope::next_game,
     {"who moves first", "чей первый ход", "kdo igra prvi"}},
    {"men",
     "9|12",
     "9",
     Scope::next_ugolki_game,
     {"men a side, in Ugolki", "число шашек в уголках", "število figur v igri ugolki"}},
    {"rule40",
     "on|off",
     "on",
     Scope::next_ugolki_game,
     {"leave home within 40 moves, or lose", "освободить дом за 40 ходов",
      "dom je treba izprazniti v 40 potezah"}},
    {"guide",
     "on|off",
     "on",
     Scope::display,
     {"the guidance below the board", "советы под доской", "napotki pod ploščo"}},
    {"language",
     "en|ru|sl",
     "en",
     Scope::this_run,
     {"English, Russian or Slovenian", "английский, русский, словенский",
      "angleščina, ruščina, slovenščina"}},
};

}  // namespace

std::span<const Setting> settings() { return kSettings; }

const Setting* find_setting(std::string_view name) {
  const auto* const found = std::ranges::find(kSettings, name, &Setting::name);
  return found == std::end(kSettings) ? nullptr : found;
}

Choices::Choices() {
  for (const Setting& setting : kSettings) values_[setting.name] = setting.usual;
  values_["language"] = name_of(locale_language());
}

void Choices::set(const Setting& setting, std::string_view typed) {
  const std::string english = english_for(typed);
  int number = 0;
  for (const std::string_view known : split(setting.values, '|')) {
    const bool is_level_number = setting.name == "level" && typed == std::to_string(++number);
    if (!is_level_number && !same_ignoring_case(english, known)) continue;
    values_[setting.name] = known;
    return;
  }
  throw Error(ErrorCode::bad_argument, say(language(), phrases::kBadValue,
                                           {local_words(setting.name, language()),
                                            local_words(setting.values, language()), in_quotes(typed)}));
}

void Choices::choose(const Setting& setting, std::string_view typed) {
  set(setting, typed);
  if (setting.name == "level") values_["skill"] = find_setting("skill")->usual;
  if (setting.name == "skill") values_["level"] = name_of(Level::expert);
  if (setting.name == "level" || setting.name == "skill") values_["players"] = "1";
}

std::string Choices::opponent() const {
  if (!has_computer()) return "two-players";
  return has_reduced_skill() ? "skill-" + std::to_string(skill()) : std::string(name_of(level()));
}

}  // namespace cornerstone::cli::play

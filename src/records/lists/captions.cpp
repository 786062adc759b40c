#include "records/lists/captions.h"

#include <fmt/format.h>

#include <utility>

namespace cornerstone::records {

std::vector<Caption> CaptionSides::take_for_game_above(std::vector<Caption>& captions,
                                                       std::optional<std::size_t> above,
                                                       std::optional<std::size_t> below) {
  std::vector<Caption> taken;
  for (Caption& caption : std::exchange(captions, {})) {
    Habit& habit = habits_[caption.tag.name];
    const bool touches_above = caption.paragraph == above, touches_below = caption.paragraph == below;
    if (!above || !below || touches_above != touches_below) {
      const bool is_below_game = above && (!below || touches_above);
      if (is_below_game != habit.is_below_game) warn_of(caption.tag.name, habit);
      habit = {is_below_game, true};
    } else if (habit.relied_on_at == 0) {
      habit.relied_on_at = caption.line;
    }
    (habit.is_below_game ? taken : captions).push_back(std::move(caption));
  }
  return taken;
}

void CaptionSides::finish() {
  for (const auto& [name, habit] : std::exchange(habits_, {})) {
    if (!habit.is_shown) warn_of(name, habit);
  }
}

void CaptionSides::warn_of(const std::string& name, const Habit& habit) const {
  if (habit.relied_on_at == 0 || !warn_) return;
  warn_(
      fmt::format("line {}: {} stands between two games, and was given to the one {} it; part the games with "
                  "blank lines, and keep their tags beside them",
                  habit.relied_on_at, name, habit.is_below_game ? "above" : "below"));
}

}  // namespace cornerstone::records

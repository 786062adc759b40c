#include "coach/faults.h"

#include <optional>

#include "coach/game_coach.h"
#include "coach/phrases.h"

namespace cornerstone::coach {
namespace {

std::optional<Phrase> phrase_for(MoveFault fault, GameKind kind) {
  const auto& own = kind->coach().faults;
  if (const auto found = own.find(fault); found != own.end()) return found->second;
  if (fault == MoveFault::unreadable) return phrases::kNotAMove;
  if (fault == MoveFault::may_not_pass) return phrases::kMayNotPass;
  if (fault == MoveFault::occupied) return phrases::kOccupied;
  return std::nullopt;
}

}  // namespace

std::string fault_sentence(GameKind kind, const IllegalMove& illegal, std::string_view typed,
                           Language language) {
  const std::optional<Phrase> phrase = phrase_for(illegal.fault(), kind);
  if (!phrase) return std::string(illegal.what()) + ".";
  return in_quotes(typed) + ": " + say(language, *phrase, {illegal.choices()});
}

}  // namespace cornerstone::coach

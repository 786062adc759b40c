#include "play/faults.h"

#include <optional>

#include "coach/phrases.h"
#include "play/game_play.h"

namespace cornerstone::play {
namespace {

std::optional<coach::Phrase> phrase_for(MoveFault fault, GameKind kind) {
  const auto& own = kind->play().faults;
  if (const auto found = own.find(fault); found != own.end()) return found->second;
  if (fault == MoveFault::unreadable) return coach::phrases::kUnreadable;
  if (fault == MoveFault::may_not_pass) return coach::phrases::kMayNotPass;
  if (fault == MoveFault::occupied) return coach::phrases::kOccupied;
  return std::nullopt;
}

}  // namespace

std::string fault_sentence(const Game& game, const IllegalMove& illegal, std::string_view typed,
                           coach::Language language) {
  const std::optional<coach::Phrase> phrase = phrase_for(illegal.fault(), game.kind());
  if (!phrase) return std::string(illegal.what()) + ".";
  return in_quotes(typed) + ": " + say(language, *phrase, {moves_text(game.legal_moves())});
}

}  // namespace cornerstone::play

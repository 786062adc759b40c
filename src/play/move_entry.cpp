#include "play/move_entry.h"

#include <algorithm>

#include "base/square.h"
#include "coach/diagram.h"
#include "coach/faults.h"
#include "coach/phrases.h"
#include "play/vocabulary.h"
#include "records/text/look_alikes.h"

namespace cornerstone::play {
namespace {

// Only moves are folded: a Russian command would be spoilt. Spaces within a move mean nothing.
std::string move_in(Words words) {
  return join(split_words(records::fold_look_alikes(latin_squares(join(words, "")))), "");
}

// Whether a move has a start, so that a lone square cannot be all of it.
bool moves_a_man(const Game& game) { return !std::ranges::all_of(game.legal_moves(), coach::is_placement); }

}  // namespace

// A lone square ends the chosen man's move. With no man chosen, it is refused as a start would be.
std::optional<Move> MoveEntry::read(const Game& game, Words words) {
  std::string text = move_in(words);
  if (moves_a_man(game) && parse_square(text)) text = (chosen_ ? square_name(*chosen_) : text) + text;
  try {
    return game.parse_move(text);
  } catch (const IllegalMove& illegal) {
    const std::string_view typed = text_spanning(words);
    notes_.add(Tone::warning, illegal.fault() == MoveFault::unreadable
                                  ? in_quotes(typed) + ": " + notes_.say(coach::phrases::kUnreadable)
                                  : coach::fault_sentence(game.kind(), illegal, typed, notes_.language()));
    return std::nullopt;
  }
}

std::optional<Move> MoveEntry::read_or_choose(const Game& game, Words words) {
  const std::optional<Square> square = moves_a_man(game) ? parse_square(move_in(words)) : std::nullopt;
  if (!square || !has(game.position().mover, *square)) return read(game, words);
  std::vector<std::string> ends;
  for (const Move move : game.legal_moves()) {
    if (move.from == square) ends.push_back(square_name(move.to));
  }
  chosen_ = ends.empty() ? std::nullopt : square;
  if (ends.empty()) {
    notes_.add(Tone::warning, coach::phrases::kManIsStuck, {square_name(*square)});
  } else {
    notes_.add(Tone::plain, coach::phrases::kManCanGo, {square_name(*square), join(ends, ", ")});
  }
  return std::nullopt;
}

Marks MoveEntry::marks(const Game& game) const {
  Marks marks = {chosen_};
  for (const Move move : game.legal_moves()) {
    if (coach::is_placement(move) || move.from == chosen_) marks.dots |= bit(move.to);
  }
  return marks;
}

}  // namespace cornerstone::play

#include "games/reversi/records/written_moves.h"

#include <optional>

#include "base/square.h"
#include "core/notation.h"
#include "games/reversi/discs.h"
#include "records/moves/playing.h"

namespace cornerstone::reversi {
namespace {

// A sign that parts two moves, or the letter of a colour, as in "Bf5".
bool starts_with_prefix(std::string_view word) {
  return word.front() == '-' || (word.find_first_of(":BW") == 0 && parse_square(word.substr(1, 2)));
}

}  // namespace

bool try_disc(Game& game, Square square) {
  const Position& position = game.position();
  if (has(position.occupied(), square)) return false;
  if (flips_of(position.mover, position.waiting, square) == 0) {
    if (!game.must_pass() || flips_of(position.waiting, position.mover, square) == 0) return false;
    game.play(Move::pass());
  }
  game.play(Move::at(square));
  return true;
}

std::string_view play_discs(Game& game, std::string_view word) {
  while (!word.empty()) {
    std::size_t length = 2;
    if (const std::optional<Square> square = parse_square(word.substr(0, 2))) {
      if (!try_disc(game, *square)) break;
    } else if (pass_length(word) > 0) {
      length = pass_length(word);
      if (!records::try_pass(game)) break;
    } else if (starts_with_prefix(word)) {
      length = 1;
    } else {
      break;
    }
    word.remove_prefix(length);
  }
  return word;
}

}  // namespace cornerstone::reversi

#include "records/moves/playing.h"

#include <algorithm>

#include "records/game_records.h"

namespace cornerstone::records {

bool try_pass(Game& game) {
  if (game.is_over()) return true;
  if (!game.must_pass() || !has_room(game)) return false;
  game.play(Move::pass());
  return true;
}

bool try_text(Game& game, std::string_view move) {
  try {
    game.play_text(move);
    return true;
  } catch (const Error&) {
    return false;
  }
}

Fault refusal_of(const Game& game, std::string_view rest, std::size_t line) {
  return {line, records_of(game).reason_against(game, game.rules().first_move_in(rest)),
          next_move_number(game)};
}

std::string no_move_fits(std::string_view move) { return in_quotes(move) + ": no legal move fits it"; }

std::size_t next_move_number(const Game& game) {
  return game.moves().size() + 1 - static_cast<std::size_t>(std::ranges::count(game.moves(), Move::pass()));
}

}  // namespace cornerstone::records

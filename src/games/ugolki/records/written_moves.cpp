#include "games/ugolki/records/written_moves.h"

#include <algorithm>
#include <optional>

#include "base/square.h"
#include "core/notation.h"
#include "games/ugolki/board.h"
#include "games/ugolki/jumps.h"
#include "games/ugolki/records/xboard_moves.h"
#include "records/moves/playing.h"

namespace cornerstone::ugolki {
namespace {

constexpr Bitboard kAnyHome = [] {
  Bitboard squares = 0;
  for (const Layout& layout : kLayouts) squares |= layout.white_home;
  return squares;
}();

// True of most legal moves, and quick. The rules decide the others: moves into the home, and the one ply at
// which mirroring can be barred.
bool is_plainly_legal(const Game& game, Move move) {
  const Position& position = game.position();
  const Bitboard ends = position.empty() & ~set_seen_by(position.turn, kAnyHome);
  return has(position.mover, move.from) && has(ends, move.to) && position.ply != kMirrorBanPly &&
         has(reach_of(move.from, position.occupied()), move.to) && records::has_room(game) && !game.is_over();
}

}  // namespace

bool try_man(Game& game, std::string_view word) {
  const std::optional<Square> from = parse_square(word.substr(0, 2));
  if (!from && (is_pass_text(word) || word == "@@@@")) return records::try_pass(game);
  if (!from) return is_xboard_move(word) && try_xboard_move(game, word);
  const bool has_two_squares = word.size() == 4 || (word.size() == 5 && (word[2] == '-' || word[2] == ':'));
  const std::optional<Square> to = parse_square(word.substr(word.size() - 2));
  if (has_two_squares && to && is_plainly_legal(game, Move::between(*from, *to))) {
    game.play(Move::between(*from, *to));
    return true;
  }
  if (!has(game.position().mover, *from) && !game.must_pass()) return false;
  // Draughts players write a jump as "b3xd3".
  std::string text(word);
  std::ranges::replace(text, 'x', ':');
  return records::try_text(game, text);
}

}  // namespace cornerstone::ugolki

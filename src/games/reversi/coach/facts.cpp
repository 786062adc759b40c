#include "games/reversi/coach/facts.h"

#include <algorithm>

#include "base/symmetry.h"
#include "games/reversi/discs.h"
#include "games/reversi/search/stability.h"

namespace cornerstone::reversi {
namespace {

Bitboard moves_in(const Position& position) { return playable_squares(position.mover, position.waiting); }

Bitboard region_of(Square square, Bitboard empty) {
  Bitboard region = bit(square);
  for (Bitboard last = 0; region != last; region |= around(region) & empty) last = region;
  return region;
}

Bitboard newly_stable(const Position& before, const Position& after) {
  return stable_discs(after.waiting, after.empty()) & ~stable_discs(before.mover, before.empty());
}

}  // namespace

Facts::Facts(const coach::Variation& followed)
    : variation(followed),
      move(variation.move()),
      square(move.to),
      flips(variation.before().waiting & variation.after().waiting),
      old_replies(playable_squares(variation.before().waiting, variation.before().mover)),
      replies(moves_in(variation.after())),
      frontier(variation.after().waiting & around(variation.after().empty())),
      region(region_of(square, variation.before().empty())),
      secured(newly_stable(variation.before(), variation.after())),
      reply(variation.reply()) {
  const Position& last = variation.last_shown();
  if (variation.line.score.is_proved() && variation.rules.outcome(last).is_over())
    final_discs = last.men(variation.before().turn);
  if (!reply) return;
  next_moves = moves_in(variation.positions[2]);
  secured_by_reply = newly_stable(variation.after(), variation.positions[2]);
  is_reply_quiet = is_quiet(variation.after(), reply->to);
}

Bitboard Facts::corners_taken(bool by_mover, const Position& later) const {
  const Side mover = variation.before().turn;
  return later.men(by_mover ? mover : opposite(mover)) & kCorners & variation.before().empty();
}

std::optional<bool> Facts::moves_last_in(Bitboard squares) const {
  for (std::size_t ply = 1; ply <= variation.plies_shown(); ++ply) {
    if ((variation.positions[ply].empty() & squares) == 0) return ply % 2 == 1;
  }
  return std::nullopt;
}

bool Facts::is_played_later(Move later, bool by_mover) const {
  for (std::size_t ply = by_mover ? 2 : 1; ply < coach::kPliesShown; ply += 2) {
    if (variation.move_at(ply) == later) return true;
  }
  return false;
}

bool Facts::wipes_out(Side side) const {
  return variation.line.score.is_proved() && variation.last_shown().men(side) == 0;
}

bool is_quiet(const Position& before, Square square) {
  return (flips_of(before.mover, before.waiting, square) & around(before.empty() ^ bit(square))) == 0;
}

Bitboard wedged_between(const Position& before, Square square) {
  for (const Bitboard edge : {kFileA, kFileH, kRank1, kRank8}) {
    const Bitboard neighbours = beside(bit(square)) & edge & before.waiting;
    if (has(edge, square) && count(neighbours) == 2) return neighbours;
  }
  return 0;
}

Bitboard empty_corner_by(const Position& position, Square square) {
  return around(bit(square)) & kCorners & position.empty();
}

Bitboard unbalanced_edges(Bitboard discs, Bitboard empty) {
  constexpr Bitboard kFive = 0x3e;
  Bitboard found = 0;
  for (Symmetry symmetry = 0; symmetry < kSymmetries; ++symmetry) {
    const Bitboard five = image_of(kFive, symmetry), rest = image_of(kRank1 ^ kFive, symmetry);
    if ((discs & five) == five && (empty & rest) == rest) found |= five;
  }
  return found;
}

Bitboard corners_assured(const Position& after) {
  Bitboard corners = kCorners;
  if (moves_in(after) == 0) return corners & playable_squares(after.waiting, after.mover);
  for (const Square reply : SquaresOf(moves_in(after))) {
    const Bitboard flips = flips_of(after.mover, after.waiting, reply);
    corners &= playable_squares(after.waiting ^ flips, after.mover | flips | bit(reply));
  }
  return corners;
}

}  // namespace cornerstone::reversi

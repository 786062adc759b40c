// What a player would notice about a Reversi move and the play that follows it.
#pragma once

#include <optional>

#include "coach/reasons.h"

namespace cornerstone::reversi {

struct Facts {
  explicit Facts(const coach::Variation& followed);

  // The corners that each side has taken by that position of the line.
  Bitboard corners_taken(bool by_mover, const Position& later) const;
  // Whether the mover makes the last move on these squares. Empty unless the shown line fills them all.
  std::optional<bool> moves_last_in(Bitboard squares) const;
  // Whether the mover, or else the opponent, makes that move later in the part of the line that is shown.
  bool is_played_later(Move later, bool by_mover) const;
  // Whether the shown line ends with that side wiped out.
  bool wipes_out(Side side) const;

  const coach::Variation& variation;
  Move move;
  Square square;
  Bitboard flips;
  Bitboard old_replies;  // where the opponent could have played before the move
  Bitboard replies;
  Bitboard frontier;  // the mover's discs that touch an empty square after the move
  Bitboard region;    // the empty squares that were connected with the move's, itself included
  Bitboard secured;   // the mover's discs that the move has made stable
  std::optional<Bitboard> final_discs;  // the mover's, if the line is proved and soon ends the game

  // After the line's reply. Empty or zero if it has none.
  std::optional<Move> reply;
  Bitboard next_moves = 0;
  Bitboard secured_by_reply = 0;
  bool is_reply_quiet = false;
};

// Whether the move flips only discs that touch no empty square afterwards.
bool is_quiet(const Position& before, Square square);
// The two enemy discs on an edge that the square lies between. Empty if there are none.
Bitboard wedged_between(const Position& before, Square square);
// The empty corner that the square touches, if any.
Bitboard empty_corner_by(const Position& position, Square square);
// Five discs in a row on an edge, from a C-square on, with both corners and the other C-square empty.
Bitboard unbalanced_edges(Bitboard discs, Bitboard empty);
// The corners that the side that has just moved can take next, whatever the reply.
Bitboard corners_assured(const Position& after);

}  // namespace cornerstone::reversi

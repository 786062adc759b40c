// Reversi's rules on bitboards.
#pragma once

#include "base/random.h"
#include "core/mechanics.h"
#include "games/reversi/discs.h"

namespace cornerstone::reversi {
CORNERSTONE_BEGIN_HOT

class Mechanics {
 public:
  explicit Mechanics(const Settings& settings) : settings_(settings) {}

  static void generate(const Position& position, MoveList& moves) {
    for (const Square square : SquaresOf(playable_squares(position.mover, position.waiting))) {
      moves.add(Move::at(square));
    }
    if (moves.empty()) moves.add(Move::pass());
  }

  static Position after(const Position& position, Move move) {
    if (move.is_pass()) return position.next(position.mover, position.waiting);
    const Bitboard flips = flips_of(position.mover, position.waiting, move.to);
    return position.next(position.mover | flips | bit(move.to), position.waiting ^ flips);
  }

  Outcome outcome(const Position& position) const {
    if (playable_squares(position.mover, position.waiting) != 0) return {};
    if (playable_squares(position.waiting, position.mover) != 0) return {};
    const int lead = count(position.mover) - count(position.waiting);
    if (lead == 0 && settings_.tie_goes_to_second) return {Ending::discs, opposite(settings_.first)};
    return decided_by_lead(Ending::discs, position.turn, lead);
  }

  // Colour is left out: the best margin is the best result under either tie rule.
  static std::uint64_t key(const Position& position) {
    return scramble(scramble(position.mover) + position.waiting);
  }

  static std::uint64_t count_two_plies(const Position& position) {
    const Bitboard squares = playable_squares(position.mover, position.waiting);
    if (squares == 0)
      return static_cast<std::uint64_t>(count(playable_squares(position.waiting, position.mover)));
    int lines = 0;
    for (const Square square : SquaresOf(squares)) {
      const Position next = after(position, Move::at(square));
      const Bitboard replies = playable_squares(next.mover, next.waiting);
      lines += replies != 0 ? count(replies) : int{playable_squares(next.waiting, next.mover) != 0};
    }
    return static_cast<std::uint64_t>(lines);
  }

 private:
  Settings settings_;
};

static_assert(GameMechanics<Mechanics>);

CORNERSTONE_END_HOT
}  // namespace cornerstone::reversi

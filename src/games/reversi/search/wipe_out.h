// Proves forced wipe-outs. The net likes having few discs, so a search that prunes by it would miss them.
#pragma once

#include <algorithm>
#include <optional>

#include "games/reversi/search/board.h"
#include "games/reversi/search/parameters.h"
#include "search/budget.h"

namespace cornerstone::reversi {

inline constexpr std::array<Bitboard, kSquares> kInLineWith = [] {
  std::array<Bitboard, kSquares> table{};
  for (Square square = 0; square < kSquares; ++square) {
    for (int line = 0; line < 4; ++line)
      table[square] |= kRays[square].rising[line] | kRays[square].falling[line];
  }
  return table;
}();

CORNERSTONE_BEGIN_HOT

// A proof search that looks at every move. `turns` are the attacker's, and a pass is one of them.
class WipeOuts {
 public:
  static constexpr int kMostTurns = 4;
  static constexpr int kTurnsAlwaysSeen = 3;  // after each of the root's moves

  explicit WipeOuts(NodeCounter& counter) : counter_(counter) {}

  // The mover's margin, if either side forces a wipe-out within so many plies. Beyond `sure_turns`, it looks
  // only as far as the victim's discs make worth while.
  std::optional<int> margin(Board board, int plies, int sure_turns) {
    const auto turns_against = [sure_turns](Bitboard victim) {
      return std::clamp((kWipeOutDiscs + 2 - count(victim)) / 2, sure_turns, kMostTurns);
    };
    if (wins(board, std::min((plies + 1) / 2, turns_against(board.enemy)))) return kBestMargin;
    if (loses(board, std::min(plies / 2, turns_against(board.own)))) return -kBestMargin;
    return std::nullopt;
  }

  // Deep in a search, the proof is worth its cost only against few discs.
  std::optional<int> margin_if_few_discs(Board board, int plies) {
    const bool has_few_discs = std::min(count(board.own), count(board.enemy)) <= kWipeOutDiscs;
    return has_few_discs ? margin(board, plies, 0) : std::nullopt;
  }

  // The quickest way to a wipe-out, or else the longest defence against one. There must be a move.
  std::optional<Move> best_move(Board board) {
    for (int turns = 1; turns <= kMostTurns; ++turns) {
      const bool is_lost = loses(board, turns);
      for (const Square square : SquaresOf(moves_of(board))) {
        const Board next = after(board, square);
        if (is_lost ? !wins(next, turns - 1) : loses(next, turns - 1)) return Move::at(square);
      }
    }
    return std::nullopt;
  }

 private:
  // The empty squares that have all these discs in line with them.
  static Bitboard squares_that_see(Bitboard discs, Bitboard empty) {
    for (; discs != 0 && empty != 0; discs &= discs - 1) empty &= kInLineWith[lowest(discs)];
    return empty;
  }

  bool wins(Board board, int turns) {
    if (board.enemy == 0) return true;
    if (turns == 0 || (board.enemy & kCorners) != 0) return false;
    const Bitboard squares = turns == 1 ? squares_that_see(board.enemy, board.empty()) : moves_of(board);
    if (squares == 0) return turns > 1 && loses(board.after_pass(), turns - 1);
    counter_.count();
    for (const Square square : SquaresOf(squares)) {
      const Bitboard flips = flips_at(board, square);
      if (flips != 0 && loses(board.after(square, flips), turns - 1)) return true;
    }
    return false;
  }

  bool loses(Board board, int turns) {
    if (board.own == 0) return true;
    if (turns == 0 || (board.own & kCorners) != 0) return false;
    // A move only adds to the discs that the attacker's last one must flip.
    if (turns == 1 && squares_that_see(board.own, board.empty()) == 0) return false;
    counter_.count();
    const Bitboard moves = moves_of(board);
    if (moves == 0) return wins(board.after_pass(), turns);
    for (const Square square : SquaresOf(moves)) {
      if (!wins(after(board, square), turns)) return false;
    }
    return true;
  }

  NodeCounter& counter_;
};

CORNERSTONE_END_HOT
}  // namespace cornerstone::reversi

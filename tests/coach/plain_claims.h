// What each of the coach's ideas claims, checked square by square with none of the engine's own code.
#pragma once

#include <algorithm>
#include <functional>
#include <map>
#include <set>

#include "coach/reasons.h"
#include "games/oracle.h"

namespace cornerstone::test {

using Squares = std::set<int>;

// A line on plain boards: 'w' is White, 'b' is Black.
struct PlainLine {
  explicit PlainLine(const coach::Variation& variation)
      : moves(variation.line.moves), side(variation.before().turn) {
    for (const Position& position : variation.positions) boards.push_back(oracle::cells_of(position));
  }

  Side side_at(bool is_mover) const { return is_mover ? side : opposite(side); }
  bool holds(std::size_t ply, bool is_mover, int square) const {
    return boards.at(ply)[square] == oracle::letter(side_at(is_mover));
  }
  bool is_empty(std::size_t ply, int square) const { return boards.at(ply)[square] == '.'; }
  std::size_t end() const { return moves.size(); }
  Squares where(const std::function<bool(int)>& is_wanted) const {
    Squares found;
    for (int square = 0; square < kSquares; ++square) {
      if (is_wanted(square)) found.insert(square);
    }
    return found;
  }
  // The first ply at which that side makes the move, among the first eight.
  std::optional<std::size_t> ply_of(bool is_mover, Move move) const {
    for (std::size_t ply = is_mover ? 0 : 1; ply < std::min<std::size_t>(end(), 8); ply += 2) {
      if (moves[ply] == move) return ply;
    }
    return std::nullopt;
  }

  std::vector<Move> moves;
  Side side;
  std::vector<oracle::Cells> boards;
};

struct Claim {
  const coach::Reason& reason;
  const PlainLine &own, &other;
  const Rules& rules;
  const Position& before;

  int square(std::size_t index = 0) const { return reason.squares.at(index); }
  Squares squares() const { return {reason.squares.begin(), reason.squares.end()}; }
  int number(std::size_t index) const { return std::get<int>(reason.terms.at(index)); }
  Move chain() const { return Move::between(square(0), square(1)); }
  bool all(const std::function<bool(int)>& holds) const { return std::ranges::all_of(reason.squares, holds); }
};

using Checks = std::map<std::string_view, std::function<bool(const Claim&)>>;

inline int steps_between(int a, int b) { return std::max(std::abs(a % 8 - b % 8), std::abs(a / 8 - b / 8)); }

}  // namespace cornerstone::test

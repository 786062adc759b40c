// Noughts and crosses on a1-c3: a game that only the tests have, to show that a module is all that one needs.
#pragma once

#include <algorithm>
#include <array>

#include "base/random.h"
#include "core/game_module.h"
#include "core/mechanics.h"

namespace cornerstone::noughts {

extern const GameModule kModule;

constexpr Bitboard kGrid = 0x070707;

struct Mechanics {
  static void generate(const Position& position, MoveList& moves) {
    for (const Square square : SquaresOf(kGrid & position.empty())) moves.add(Move::at(square));
  }

  static Position after(const Position& position, Move move) {
    return position.next(position.mover | bit(move.to), position.waiting);
  }

  static Outcome outcome(const Position& position) {
    constexpr std::array<Bitboard, 8> kRows = {0x7,     0x700,   0x70000, 0x10101,
                                               0x20202, 0x40404, 0x40201, 0x10204};
    if (std::ranges::any_of(kRows, [&](Bitboard row) { return (position.waiting & row) == row; }))
      return {Ending::goal, opposite(position.turn)};
    return position.occupied() == kGrid ? Outcome{Ending::limit} : Outcome{};
  }

  static std::uint64_t key(const Position& position) {
    return scramble(position.mover << 32 | position.waiting);
  }

  static std::uint64_t count_two_plies(const Position& position) {
    std::uint64_t lines = 0;
    for (const Square square : SquaresOf(kGrid & position.empty())) {
      const Position next = after(position, Move::at(square));
      if (!outcome(next).is_over()) lines += count(kGrid & next.empty());
    }
    return lines;
  }
};

RulesPtr default_rules();
const GameSearch& game_search();

}  // namespace cornerstone::noughts

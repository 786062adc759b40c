// The values that both games, and every CPU level, share.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "base/bitboard.h"

namespace cornerstone {

enum class Side : std::uint8_t { white, black };

constexpr Side opposite(Side side) { return side == Side::white ? Side::black : Side::white; }
constexpr int index_of(Side side) { return static_cast<int>(side); }
constexpr std::string_view name_of(Side side) { return side == Side::white ? "white" : "black"; }

// A man's start and end. A Reversi move has its one square as both.
struct Move {
  std::uint8_t from;
  std::uint8_t to;

  static constexpr Move between(Square from, Square to) {
    return {static_cast<std::uint8_t>(from), static_cast<std::uint8_t>(to)};
  }
  static constexpr Move at(Square square) { return between(square, square); }
  static constexpr Move pass() { return at(kSquares); }

  constexpr bool is_pass() const { return from == kSquares; }
  constexpr bool operator==(const Move&) const = default;
};

struct Position {
  Bitboard mover = 0;    // the men or discs of the side to move
  Bitboard waiting = 0;  // the other side's
  int ply = 0;           // moves and passes played, by both sides
  Side turn = Side::white;

  static constexpr Position of(Bitboard white, Bitboard black, Side turn, int ply = 0) {
    return turn == Side::white ? Position{white, black, ply, turn} : Position{black, white, ply, turn};
  }

  constexpr Bitboard men(Side side) const { return side == turn ? mover : waiting; }
  constexpr Bitboard occupied() const { return mover | waiting; }
  constexpr Bitboard empty() const { return ~occupied(); }

  // Hands the turn over, with the two sides as the move left them.
  constexpr Position next(Bitboard moved, Bitboard other) const {
    return {other, moved, ply + 1, opposite(turn)};
  }

  constexpr bool operator==(const Position&) const = default;
};

// Why a game has ended, if it has.
enum class Ending : std::uint8_t { none, goal, rule40, limit, discs };

constexpr std::string_view name_of(Ending ending) {
  constexpr std::string_view kNames[] = {"none", "goal", "rule40", "limit", "discs"};
  return kNames[static_cast<int>(ending)];
}

struct Outcome {
  Ending ending = Ending::none;
  std::optional<Side> winner;  // empty in a draw and in an unfinished game

  constexpr bool is_over() const { return ending != Ending::none; }
  constexpr bool is_draw() const { return is_over() && !winner; }
  constexpr bool operator==(const Outcome&) const = default;
};

// Won by `side` if its lead is positive, and drawn if there is none.
constexpr Outcome decided_by_lead(Ending ending, Side side, int lead) {
  if (lead == 0) return {ending, std::nullopt};
  return {ending, lead > 0 ? side : opposite(side)};
}

// "white", "black", "draw" or "none".
constexpr std::string_view result_name(const Outcome& outcome) {
  if (outcome.winner) return name_of(*outcome.winner);
  return outcome.is_over() ? "draw" : "none";
}

}  // namespace cornerstone

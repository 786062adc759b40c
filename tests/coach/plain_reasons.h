// Each reason worked out again square by square, with none of the program's move generation.
#pragma once

#include <algorithm>
#include <array>
#include <map>
#include <set>

#include "core/game.h"

namespace cornerstone::test {

// Within a game, the weightiest come first.
enum class Reason {
  leaves_home,
  fills_far_corner,
  builds_ladder,
  spoils_chain,
  brings_up_straggler,
  uses_enemy_bridge,
  opens_exit,
  takes_corner,
  forces_pass,
  avoids_giving_corner,
  holds_edge,
  cuts_moves,
  stays_quiet,
};

// 1 for the mover's pieces, -1 for the other side's. Turned so that the mover runs from a1 to h8.
struct PlainBoard {
  explicit PlainBoard(const Position& position) : is_turned(position.turn == Side::black) {
    for (Square square = 0; square < 64; ++square) {
      cells[seen(square)] = int{has(position.mover, square)} - int{has(position.waiting, square)};
    }
  }

  Square seen(Square square) const { return is_turned ? 63 - square : square; }
  int at(int file, int rank) const { return on_board(file, rank) ? cells[8 * rank + file] : 9; }

  std::set<Square> pieces(int owner) const {
    std::set<Square> squares;
    for (Square square = 0; square < 64; ++square) {
      if (cells[square] == owner) squares.insert(square);
    }
    return squares;
  }

  std::set<Square> destinations(Square from) const {
    std::set<Square> steps, landings;
    for (std::vector<Square> open = {from}; !open.empty();) {
      const int file = open.back() % 8, rank = open.back() / 8;
      open.pop_back();
      for (const auto& [x, y] : {std::pair(1, 0), {-1, 0}, {0, 1}, {0, -1}}) {
        const Square next = 8 * (rank + y) + file + x, behind = next + 8 * y + x;
        if (at(file + x, rank + y) == 0) {
          if (8 * rank + file == from) steps.insert(next);
        } else if (at(file + 2 * x, rank + 2 * y) == 0 && landings.insert(behind).second) {
          open.push_back(behind);
        }
      }
    }
    steps.merge(landings);
    return steps;
  }

  static int progress(Square square) { return square % 8 + square / 8; }

  int reach(Square man) const {
    int most = 0;
    for (const Square to : destinations(man))
      most = std::max(most, cells[man] * (progress(to) - progress(man)));
    return most;
  }

  int enemy_reach() const {
    int most = 0;
    for (const Square man : pieces(-1)) most = std::max(most, reach(man));
    return most;
  }

  // Every square where `owner` may place a disc, with the discs that it would flip.
  std::map<Square, std::set<Square>> placements(int owner) const {
    std::map<Square, std::set<Square>> found;
    for (const Square square : pieces(0)) {
      for (int direction = 0; direction < 9; ++direction) {
        const int x = direction % 3 - 1, y = direction / 3 - 1;
        int length = 1;
        while (at(square % 8 + length * x, square / 8 + length * y) == -owner) ++length;
        if (at(square % 8 + length * x, square / 8 + length * y) != owner) continue;
        for (int i = 1; i < length; ++i) found[square].insert(square + i * (8 * y + x));
      }
    }
    return found;
  }

  PlainBoard with_disc(Square square, const std::set<Square>& flips) const {
    PlainBoard next = *this;
    next.cells[square] = 1;
    for (const Square disc : flips) next.cells[disc] = 1;
    return next;
  }

  bool is_turned;
  std::array<int, 64> cells{};
};

inline std::set<Reason> plain_ugolki_reasons(const Game& game, Move move, bool jumps_an_enemy) {
  using enum Reason;
  const PlainBoard before(game.position());
  const Square from = before.seen(move.from), to = before.seen(move.to);
  PlainBoard lifted = before;
  lifted.cells[from] = 0;
  PlainBoard after = lifted;
  after.cells[to] = 1;
  const int men = static_cast<int>(before.pieces(1).size());
  const auto at_home = [&](Square square) { return square % 8 < men / 3 && square / 8 < 3; };
  const auto is_shut_in = [&](const PlainBoard& board, Square man) {
    return std::ranges::all_of(board.destinations(man), at_home);
  };

  std::set<Reason> reasons;
  int total_progress = 0, least_progress = 14;
  for (const Square man : before.pieces(1)) {
    total_progress += PlainBoard::progress(man);
    least_progress = std::min(least_progress, PlainBoard::progress(man));
    if (man == from) continue;
    if (after.reach(man) > std::max({3, before.reach(man), lifted.reach(man)})) reasons.insert(builds_ladder);
    if (at_home(man) && is_shut_in(before, man) && !is_shut_in(after, man)) reasons.insert(opens_exit);
  }
  const int move_number = game.position().ply / 2 + 1;
  const bool is_urgent = game.rules().deadline(game.position()) && move_number >= 26 && move_number <= 40;
  if (is_urgent && at_home(from) && !at_home(to)) reasons.insert(leaves_home);
  if (to == 63) reasons.insert(fills_far_corner);
  if (before.enemy_reach() >= std::max(4, after.enemy_reach() + 2)) reasons.insert(spoils_chain);
  if (PlainBoard::progress(to) <= PlainBoard::progress(from)) return reasons;
  if (jumps_an_enemy) reasons.insert(uses_enemy_bridge);
  if (PlainBoard::progress(from) == least_progress && total_progress >= (least_progress + 4) * men &&
      !at_home(63 - from)) {
    reasons.insert(brings_up_straggler);
  }
  return reasons;
}

inline std::set<Reason> plain_reversi_reasons(const Game& game, Move move) {
  using enum Reason;
  const PlainBoard before(game.position());
  const Square placed = before.seen(move.to);
  const auto choices = before.placements(1);
  const auto replies = before.with_disc(placed, choices.at(placed)).placements(-1);
  const auto borders = [](Square square) { return int{square % 8 % 7 == 0} + int{square / 8 % 7 == 0}; };
  const auto is_corner = [&](const auto& placement) { return borders(placement.first) == 2; };
  const auto flips_it = [&](const auto& placement) { return placement.second.contains(placed); };
  const std::size_t flips = choices.at(placed).size();

  std::set<Reason> reasons;
  if (borders(placed) == 2) reasons.insert(takes_corner);
  if (borders(placed) == 1 && std::ranges::none_of(replies, flips_it)) reasons.insert(holds_edge);
  if (replies.size() < std::min<std::size_t>(6, before.placements(-1).size()) && !replies.empty())
    reasons.insert(cuts_moves);
  if (replies.empty()) reasons.insert(forces_pass);
  for (const auto& [other, discs] : choices) {
    if (std::ranges::none_of(replies, is_corner) &&
        std::ranges::any_of(before.with_disc(other, discs).placements(-1), is_corner)) {
      reasons.insert(avoids_giving_corner);
    }
    if (before.pieces(0).size() >= 32 && flips <= 2 && discs.size() >= flips + 2) reasons.insert(stays_quiet);
  }
  return reasons;
}

}  // namespace cornerstone::test

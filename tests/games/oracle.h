// The rules once more, square by square and as plainly as they can be put, to check the bitboard code
// against.
#pragma once

#include <array>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "base/square.h"
#include "games/reversi/rules.h"
#include "games/ugolki/rules.h"

namespace cornerstone::test::oracle {

using Cells = std::array<char, 64>;  // 'w', 'b' or '.'

// The board that each legal move leaves, by the move's name.
using Successors = std::map<std::string, Cells>;

inline char letter(Side side) { return side == Side::white ? 'w' : 'b'; }

inline Cells cells_of(const Position& position) {
  Cells cells;
  for (int i = 0; i < 64; ++i) {
    cells[i] = has(position.men(Side::white), i) ? 'w' : has(position.men(Side::black), i) ? 'b' : '.';
  }
  return cells;
}

inline char at(const Cells& cells, int file, int rank) {
  return on_board(file, rank) ? cells[8 * rank + file] : '#';
}

inline bool is_home(const ugolki::Settings& settings, Side side, int men, int square) {
  const int own = side == Side::white ? square : 63 - square, file = own % 8, rank = own / 8;
  if (men == 10) return file + rank < 4;
  if (men == 16) return file < 4 && rank < 4;
  if (men == 12 && settings.layout->name == "3x4") return file < 3 && rank < 4;
  return file < men / 3 && rank < 3;
}

inline std::set<int> ugolki_ends(Cells cells, int from) {
  constexpr std::array<std::array<int, 2>, 4> kDirections = {{{0, 1}, {0, -1}, {1, 0}, {-1, 0}}};
  cells[from] = '.';
  std::set<int> ends = {from};
  for (std::vector<int> open = {from}; !open.empty();) {
    const int file = open.back() % 8, rank = open.back() / 8;
    open.pop_back();
    for (const auto [df, dr] : kDirections) {
      if (at(cells, file + df, rank + dr) == '.' || at(cells, file + 2 * df, rank + 2 * dr) != '.') continue;
      const int landing = 8 * (rank + 2 * dr) + file + 2 * df;
      if (ends.insert(landing).second) open.push_back(landing);
    }
  }
  for (const auto [df, dr] : kDirections) {
    if (at(cells, from % 8 + df, from / 8 + dr) == '.') ends.insert(from + 8 * dr + df);
  }
  ends.erase(from);
  return ends;
}

inline bool is_mirrored(const Cells& cells) {
  for (int i = 0; i < 64; ++i) {
    if ((cells[i] == 'w') != (cells[63 - i] == 'b')) return false;
  }
  return true;
}

inline Successors ugolki_moves(const ugolki::Settings& settings, const Position& position) {
  const Cells cells = cells_of(position);
  const int move_number = position.ply / 2 + 1;
  Successors moves;
  for (int from = 0; from < 64; ++from) {
    if (cells[from] != letter(position.turn)) continue;
    for (const int to : ugolki_ends(cells, from)) {
      if (settings.rule40 && move_number > settings.deadline &&
          is_home(settings, position.turn, count(position.mover), to))
        continue;
      Cells& next = moves[square_name(from) + square_name(to)] = cells;
      std::swap(next[from], next[to]);
    }
  }
  if (!settings.mirroring && move_number == 11 && position.ply % 2 == 1 && moves.size() > 1) {
    std::erase_if(moves, [](const auto& move) { return is_mirrored(move.second); });
  }
  return moves;
}

inline Outcome ugolki_outcome(const ugolki::Settings& settings, const Position& position) {
  const Cells cells = cells_of(position);
  const int men = count(position.mover);
  const auto men_in_home_of = [&](Side owner, Side side) {
    int found = 0;
    for (int i = 0; i < 64; ++i)
      found += cells[i] == letter(side) && is_home(settings, owner, men, i) ? 1 : 0;
    return found;
  };
  const Side first = position.ply % 2 == 0 ? position.turn : opposite(position.turn),
             second = opposite(first);
  const int first_in = men_in_home_of(second, first), second_in = men_in_home_of(first, second);
  if (second_in == men) return {Ending::goal, first_in == men ? std::nullopt : std::optional(second)};
  if (first_in == men && position.turn == first) return {Ending::goal, first};
  if (settings.overstay == ugolki::Overstay::count) {
    const int first_late = men_in_home_of(first, first), second_late = men_in_home_of(second, second);
    if (settings.rule40 && position.ply == 2 * settings.deadline && first_late + second_late > 0) {
      if (first_late == second_late) return {Ending::rule40, std::nullopt};
      return {Ending::rule40, first_late < second_late ? first : second};
    }
  } else if (settings.rule40 && position.ply == 2 * settings.deadline - 1 && men_in_home_of(first, first) > 0)
    return {Ending::rule40, second};
  if (settings.rule40 && position.ply == 2 * settings.deadline && men_in_home_of(second, second) > 0)
    return {Ending::rule40, first};
  if (!settings.move_limit || position.ply < 2 * *settings.move_limit) return {};
  return {Ending::limit,
          first_in == second_in ? std::nullopt : std::optional(first_in > second_in ? first : second)};
}

inline Successors reversi_moves(const Cells& cells, Side side) {
  Successors moves;
  for (int square = 0; square < 64; ++square) {
    Cells next = cells;
    for (int direction = 0; direction < 9 && cells[square] == '.'; ++direction) {
      const int df = direction % 3 - 1, dr = direction / 3 - 1;
      const auto along = [&](int steps) {
        return at(cells, square % 8 + steps * df, square / 8 + steps * dr);
      };
      int steps = 1;
      while (along(steps) == letter(opposite(side))) ++steps;
      if (steps == 1 || along(steps) != letter(side)) continue;
      for (int i = 0; i < steps; ++i) next[square + i * (8 * dr + df)] = letter(side);
    }
    if (next != cells) moves[square_name(square)] = next;
  }
  return moves;
}

inline Outcome reversi_outcome(const reversi::Settings& settings, const Position& position) {
  const Cells cells = cells_of(position);
  if (!reversi_moves(cells, Side::white).empty() || !reversi_moves(cells, Side::black).empty()) return {};
  int lead = 0;
  for (const char cell : cells) lead += cell == 'w' ? 1 : cell == 'b' ? -1 : 0;
  if (lead != 0) return {Ending::discs, lead > 0 ? Side::white : Side::black};
  return {Ending::discs,
          settings.tie_goes_to_second ? std::optional(opposite(settings.first)) : std::nullopt};
}

inline Outcome outcome(const Rules& rules, const Position& position) {
  return rules.kind() == ugolki::kKind ? ugolki_outcome(ugolki::settings_of(rules), position)
                                       : reversi_outcome(reversi::settings_of(rules), position);
}

inline Successors successors(const Rules& rules, const Position& position) {
  if (outcome(rules, position).is_over()) return {};
  Successors moves = rules.kind() == ugolki::kKind ? ugolki_moves(ugolki::settings_of(rules), position)
                                                   : reversi_moves(cells_of(position), position.turn);
  if (moves.empty()) moves["pass"] = cells_of(position);
  return moves;
}

}  // namespace cornerstone::test::oracle

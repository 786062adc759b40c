#include "play/board_picture.h"

#include <fmt/format.h>

#include <array>

#include "coach/diagram.h"
#include "coach/game_coach.h"
#include "play/game_play.h"

namespace cornerstone::play {
namespace {

constexpr std::array<int, 2> kPieceColours = {231, 16};
constexpr int kLabelColour = 16;
constexpr std::string_view kReset = "\x1b[0m";

std::string painted(std::string_view text, int ink, int paper) {
  return "\x1b[38;5;" + std::to_string(ink) + ";48;5;" + std::to_string(paper) + "m" + std::string(text);
}

struct Cell {
  int paper = 0;
  std::optional<Side> piece;
  std::optional<int> dot;  // its colour
  std::string label;
};

Bitboard trail_of(const Game& game, const Position& position, Move move) {
  Bitboard trail = 0;
  for (const Square square : coach::route_of(game.rules(), position, move)) trail |= bit(square);
  return trail;
}

// A pass leaves the move before it marked.
Bitboard last_trail(const Game& game) {
  for (std::size_t i = game.moves().size(); i-- > 0;) {
    if (!game.moves()[i].is_pass()) return trail_of(game, game.position_before(i), game.moves()[i]);
  }
  return 0;
}

Bitboard chosen_squares(const Game& game, const Marks& marks) {
  if (marks.chosen) return bit(*marks.chosen);
  return marks.hint ? trail_of(game, game.position(), *marks.hint) : 0;
}

std::array<Cell, kSquares> cells_of(const Game& game, const Marks& marks) {
  const Position& position = game.position();
  const Palette& palette = game.kind()->play().palette;
  const Bitboard last = last_trail(game);
  const Bitboard chosen = chosen_squares(game, marks);
  const auto home = game.kind()->coach().home;
  const Bitboard homes = home(game, Side::white) | home(game, Side::black);
  std::array<Cell, kSquares> cells;
  for (Square square = 0; square < kSquares; ++square) {
    Shades shades = palette.plain;
    if (has(homes, square)) shades = palette.home;
    if (has(last, square)) shades = palette.last_move;
    if (has(chosen, square)) shades = palette.chosen;
    cells[square].paper = shades[(file_of(square) + rank_of(square)) % 2];
    if (has(position.mover, square)) cells[square].piece = position.turn;
    if (has(position.waiting, square)) cells[square].piece = opposite(position.turn);
    if (has(marks.dots, square)) cells[square].dot = palette.dot;
    if (marks.labels.contains(square)) cells[square].label = marks.labels.at(square);
  }
  return cells;
}

std::string small_cell(const Cell& cell, const Terminal& terminal) {
  if (!cell.label.empty()) return painted(fmt::format("{:^3}", cell.label), kLabelColour, cell.paper);
  if (cell.piece)
    return painted(terminal.has_unicode ? " ● " : "(O)", kPieceColours[index_of(*cell.piece)], cell.paper);
  if (cell.dot) return painted(terminal.has_unicode ? " • " : " * ", *cell.dot, cell.paper);
  return painted("   ", 0, cell.paper);
}

// Unicode's partial blocks all rise from the bottom, so a lower half is drawn with the colours swapped.
std::string half_of_large_cell(const Cell& cell, bool is_upper) {
  if (!cell.label.empty())
    return painted(fmt::format("{:^5}", is_upper ? cell.label : ""), kLabelColour, cell.paper);
  if (!cell.piece && !cell.dot) return painted("     ", 0, cell.paper);
  const int ink = cell.piece ? kPieceColours[index_of(*cell.piece)] : *cell.dot;
  const auto drawn = [&](std::string_view text) { return painted(text, ink, cell.paper); };
  const auto swapped = [&](std::string_view text) { return painted(text, cell.paper, ink); };
  if (cell.piece) return is_upper ? drawn("▗▆▇▆▖") : drawn("▝") + swapped("▂▁▂") + drawn("▘");
  return is_upper ? drawn("  ▂  ") : drawn("  ") + swapped("▆") + drawn("  ");
}

std::vector<std::string> coloured_board(const Game& game, const Marks& marks, const Terminal& terminal) {
  const bool is_large = terminal.has_block_glyphs && terminal.columns >= 80 && terminal.rows >= 24;
  const std::array<Cell, kSquares> cells = cells_of(game, marks);
  std::vector<std::string> lines;
  for (int row = 0; row < 8; ++row) {
    const int rank = coach::rank_in_row(game.kind(), row);
    for (int half = 0; half < (is_large ? 2 : 1); ++half) {
      std::string line = {' ', half == 0 ? static_cast<char>('1' + rank) : ' ', ' '};
      for (int file = 0; file < 8; ++file) {
        const Cell& cell = cells[square_at(file, rank)];
        line += is_large ? half_of_large_cell(cell, half == 0) : small_cell(cell, terminal);
      }
      lines.push_back(line.append(kReset));
    }
  }
  const std::string files =
      is_large ? "     a    b    c    d    e    f    g    h  " : "    a  b  c  d  e  f  g  h ";
  // The letters stand beside the first rank.
  lines.insert(coach::rank_in_row(game.kind(), 0) == 0 ? lines.begin() : lines.end(), files);
  return lines;
}

}  // namespace

std::vector<std::string> board_picture(const Game& game, const Marks& marks, const Terminal& terminal) {
  if (terminal.has_colour) return coloured_board(game, marks, terminal);
  const std::string diagram = coach::diagram(game, marks.dots, marks.labels);
  std::vector<std::string> lines;
  for (const std::string_view line : split(diagram, '\n')) lines.emplace_back(line);
  lines.pop_back();
  for (std::string& line : lines) line.resize(lines[1].size(), ' ');
  return lines;
}

std::string piece_sample(GameKind kind, Side side, const Terminal& terminal) {
  if (!terminal.has_colour) return {' ', coach::piece_letter(kind, side), ' '};
  return small_cell({kind->play().palette.plain[0], side, {}}, terminal).append(kReset);
}

}  // namespace cornerstone::play

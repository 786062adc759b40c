#include "games/reversi/records/board_text.h"

#include <algorithm>

#include "base/square.h"
#include "games/reversi/module.h"
#include "records/fields/field_names.h"
#include "records/text/words.h"

namespace cornerstone::reversi {
namespace {

constexpr std::size_t kRowCells = 8;
constexpr auto kCells = static_cast<std::size_t>(kSquares);

std::string_view first_line(std::string_view text) { return text.substr(0, text.find('\n')); }

// 'X', 'O' or '-', or else a zero.
char cell_of(char c) {
  const char letter = to_lower(c);
  if (letter == 'x' || letter == '*' || letter == 'b') return 'X';
  if (letter == 'o' || letter == 'w') return 'O';
  return c == '-' || c == '.' || c == '_' ? '-' : '\0';
}

// Takes the cells up to the first character that is none. A diagram may draw its discs.
std::string take_run_of_cells(std::string_view& text) {
  constexpr std::pair<std::string_view, char> kDrawn[] = {{"●", 'X'}, {"⚫", 'X'}, {"○", 'O'},  {"◯", 'O'},
                                                          {"⚪", 'O'}, {"·", '-'}, {"・", '-'}, {"□", '-'}};
  std::string cells;
  while (!text.empty()) {
    std::pair<std::string_view, char> cell = {text.substr(0, 1), cell_of(text[0])};
    for (std::size_t i = 0; i < std::size(kDrawn) && cell.second == '\0'; ++i) {
      if (text.starts_with(kDrawn[i].first)) cell = kDrawn[i];
    }
    if (cell.second == '\0') break;
    cells += cell.second;
    text.remove_prefix(cell.first.size());
  }
  return cells;
}

// Stops at the line's end. A word that is not all cells is left alone, unless it is long enough to be a
// board.
std::string take_cells(std::string_view& text) {
  std::string cells;
  for (std::size_t last_size = 0; cells.size() < kCells;) {
    std::string_view rest = text;
    records::drop(rest, " \t|/,\"");
    const std::string run = take_run_of_cells(rest);
    const std::size_t size = run.size();
    const bool is_whole_word = rest.empty() || !(is_letter(rest[0]) || is_digit(rest[0]));
    const bool is_the_side = size == 1 && last_size >= kRowCells;
    if (size == 0 || is_the_side || (!is_whole_word && size < kRowCells)) break;
    last_size = size;
    cells += run;
    text = rest;
  }
  return cells;
}

// A row's number, as in "3 |X O ...", or 0.
int take_row_label(std::string_view& text) {
  std::string_view rest = text;
  records::drop(rest, " \t|");
  if (rest.size() < 2 || rest[0] < '1' || rest[0] > '8' ||
      (rest[1] != ' ' && rest[1] != '\t' && rest[1] != '|')) {
    return 0;
  }
  text = rest.substr(1);
  return rest[0] - '0';
}

// Blank lines, rules such as "+---+" and the letters of the files.
bool is_frame(std::string_view line) {
  std::string letters = to_lower(line);
  std::erase_if(letters, [](char c) { return is_space(c) || c == '|'; });
  return letters.empty() || letters == "abcdefgh" ||
         (letters.front() == '+' && letters.find_first_not_of("+-") == std::string::npos);
}

// Moves on to the next line with something on it, unless there is more on this one.
void skip_frame(std::string_view& text) {
  while (is_frame(first_line(text)) && text.find('\n') != std::string_view::npos) {
    text.remove_prefix(text.find('\n') + 1);
  }
}

// Adds the rows that follow the first, each on a line of its own, and returns the last one's number. The side
// may come after it.
int take_rows(std::string_view& text, std::string& cells) {
  for (int label = 0;;) {
    records::drop(text, " \t|");
    take_row_label(text);
    if (text.size() >= 2 && is_digit(text[0]) && text[1] == '\n') text.remove_prefix(1);
    std::string_view rest = text;
    skip_frame(rest);
    if (cells.size() >= kCells || rest.size() == text.size()) return label;
    label = take_row_label(rest);
    const std::string row = take_cells(rest);
    if (row.size() < kRowCells / 2 || row.size() > kCells / 2) return label;
    cells += row;
    text = rest;
  }
}

// 'X' or 'O', or else a zero.
char take_side(std::string_view& text) {
  std::string_view rest = text;
  skip_frame(rest);
  records::drop(rest, " \t,;:/|\"&");
  // It may be named, as in "turn=X".
  constexpr std::size_t kLongestName = 16;
  const std::size_t sign = first_line(rest.substr(0, kLongestName)).find_first_of(":=");
  if (sign != std::string_view::npos && records::tag_for(rest.substr(0, sign)) == records::kTurnField)
    records::drop(rest = rest.substr(sign + 1), " \t");
  const std::string word = to_lower(rest.substr(0, rest.find_first_of(" \t\n;,])\"'|&")));
  rest.remove_prefix(word.size());
  std::string_view letters = word == "black" ? "X" : word == "white" ? "O" : std::string_view(word);
  const std::string cells = take_run_of_cells(letters);
  const char side = cells.size() == 1 && letters.empty() ? cells[0] : '\0';
  if (side != 'X' && side != 'O') return '\0';
  for (const std::string_view phrase : {" to move", " to play"}) {
    if (records::starts_ignoring_case(rest, phrase)) rest.remove_prefix(phrase.size());
  }
  text = rest;
  return side;
}

void reverse_rows(std::string& cells) {
  std::ranges::reverse(cells);
  for (auto row = cells.begin(); row != cells.end(); row += kRowCells) std::reverse(row, row + kRowCells);
}

// A board on one line with a stray character in it, which must not pass for a title.
std::optional<records::WrittenPosition> mistyped_board(std::string_view text) {
  std::string_view rest = text;
  records::drop(rest, "\"");
  const std::string_view word = records::take_field(rest);
  const auto cells = [word](char cell) {
    return static_cast<std::size_t>(std::ranges::count(word, cell, cell_of));
  };
  // Dashes or dots between moves could be cells too, but are less than half of the word.
  if (cells('X') + cells('O') + cells('-') < std::max(kCells - kRowCells, word.size() * 2 / 3))
    return std::nullopt;
  std::string_view after = word;
  const std::size_t stray = take_run_of_cells(after).size();
  if (after.empty() || stray >= kCells || after[0] == '/' || after.find('=', 1) != std::string_view::npos)
    return std::nullopt;
  const std::string_view character = after.substr(0, std::max<std::size_t>(utf8_length(after), 1));
  return records::WrittenPosition{
      kKind,
      {},
      text.size() - rest.size(),
      square_name(static_cast<Square>(stray)) + " holds " + in_quotes(character) + "; use X, O or -"};
}

// Edax writes a board as chess does, with pawns for discs: "8/8/8/3pP3/3Pp3/8/8/8 b - - 0 1".
std::optional<records::WrittenPosition> board_of_pawns(std::string_view text) {
  std::string_view rest = text;
  std::string cells;
  for (const char c : records::take_field(rest)) {
    if (c != '/' && to_lower(c) != 'p' && (c < '1' || c > '8')) return std::nullopt;
    if (c != '/') cells.append(is_digit(c) ? c - '0' : 1, is_digit(c) ? '-' : c == 'p' ? 'X' : 'O');
  }
  const char side =
      cells.size() == kCells && cells.find_first_of("XO") != std::string::npos ? take_side(rest) : '\0';
  if (side == '\0') return std::nullopt;
  for (int fields = rest.starts_with(" - -") ? 4 : 0; fields > 0; --fields) records::take_field(rest);
  reverse_rows(cells);
  return records::WrittenPosition{kKind, cells + ' ' + side, text.size() - rest.size()};
}

}  // namespace

bool starts_with_cells(std::string_view line) {
  take_row_label(line);
  return take_cells(line).size() >= kRowCells - 1;
}

std::optional<records::WrittenPosition> written_board(std::string_view text) {
  if (std::optional<records::WrittenPosition> mistyped = mistyped_board(text)) return mistyped;
  if (!starts_with_cells(text)) return board_of_pawns(text);
  std::string_view rest = text;
  take_row_label(rest);
  std::string cells = take_cells(rest);
  const int last_label = cells.size() <= kCells / 2 ? take_rows(rest, cells) : 0;

  char side = take_side(rest);
  if (side == '\0' && cells.size() == kCells + 1 && cells.back() != '-') {
    side = cells.back();
    cells.pop_back();
  }
  const bool is_underline = cells.find_first_not_of(cells.front()) == std::string::npos;
  if (is_underline && side == '\0') return std::nullopt;

  records::WrittenPosition position{kKind, {}, text.size() - rest.size()};
  if (cells.size() != kCells) {
    position.fault =
        "the board has " + std::to_string(cells.size()) + " cells" +
        (side != '\0' || trim(first_line(rest)).empty() ? ""
                                                        : " before " + in_quotes(trim(first_line(rest)))) +
        "; it needs 64 of X, O and -, then the side to move";
  } else if (side == '\0') {
    position.fault = "the board has no side to move after it; add X or O";
  } else {
    if (last_label == 1) reverse_rows(cells);
    position.text = cells + ' ' + side;
  }
  return position;
}

}  // namespace cornerstone::reversi

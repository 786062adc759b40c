#include "games/reversi/records/tree_header.h"

#include "base/square.h"
#include "games/reversi/discs.h"
#include "games/reversi/rules.h"
#include "records/lists/positions.h"
#include "records/text/look_alikes.h"
#include "records/trees/vocabulary.h"

namespace cornerstone::reversi {
namespace {

using Property = records::Properties::Property;

void check_size(std::string_view size, std::size_t line) {
  if (size == "8" || size == "8:8") return;
  const std::string name = parse_integer(size) ? std::string(size).append("x").append(size) : in_quotes(size);
  throw records::Fault(line, "the board is " + name + "; only 8x8 is played");
}

void check_type(const Property& type) {
  // GGS's type is the size, then letters for the kind of game.
  if (type.value.find_first_of("aA") == std::string_view::npos) return;
  throw records::Fault(type.line, "the type " + in_quotes(type.value) +
                                      " is anti-Reversi, where fewer discs win; it is not played");
}

Position parse_board(const Property& board, const Rules& rules) {
  std::string text(trim(board.value));
  if (!records::is_ascii(text)) text = records::fold_look_alikes(text);
  const std::size_t digits = std::min(text.find_first_not_of("0123456789"), text.size());
  if (digits > 0) check_size(std::string_view(text).substr(0, digits), board.line);
  text.erase(0, digits);
  std::erase_if(text, is_space);
  if (text.size() == kSquares + 1) text.insert(kSquares, " ");
  try {
    return rules.parse_position(text.size() == kSquares + 2 ? text
                                                            : records::whole_position(text, kKind).text);
  } catch (const Error& error) {
    throw records::Fault(board.line, std::string("in BO[], ") + error.what());
  }
}

// One point, or a rectangle such as "aa:cd".
Bitboard parse_points(const Property& points) {
  const std::string_view text = trim(points.value);
  if (text.empty()) return 0;
  const std::optional<Square> first = parse_point(text.substr(0, text.find(':')));
  const std::optional<Square> last = parse_point(text.substr(text.find(':') + 1));
  if (!first || !last) throw records::Fault(points.line, in_quotes(text) + " is not a square of the board");
  const auto between = [](int value, int a, int b) {
    return value >= std::min(a, b) && value <= std::max(a, b);
  };
  Bitboard set = 0;
  for (Square square = 0; square < kSquares; ++square) {
    if (between(file_of(square), file_of(*first), file_of(*last)) &&
        between(rank_of(square), rank_of(*first), rank_of(*last))) {
      set |= bit(square);
    }
  }
  return set;
}

Position with_points(const Position& position, const Property& points) {
  const Bitboard set = parse_points(points);
  return Position::of((position.men(Side::white) & ~set) | (points.name == "AW" ? set : 0),
                      (position.men(Side::black) & ~set) | (points.name == "AB" ? set : 0), position.turn);
}

Position with_turn(const Position& position, std::string_view colour, std::size_t line) {
  const std::string name = to_lower(trim(colour));
  if (name != "b" && name != "w")
    throw records::Fault(line, "the side to move is " + in_quotes(colour) + "; use B or W");
  return Position::of(position.men(Side::white), position.men(Side::black),
                      name == "b" ? Side::black : Side::white);
}

}  // namespace

TreeHeader read_header(const records::Properties& properties, const records::Assumptions& assumptions) {
  TreeHeader header{records::TreeForm::sgf, 0, {assumptions.rules_for(kKind), ReversiRules().start()}};
  Position& position = header.start.position;
  bool has_turn = false, has_points = false, names_game = false;
  for (; header.size < properties.size() && !records::is_move(properties[header.size]); ++header.size) {
    const Property property = properties[header.size];
    if (property.name == "GM") {
      names_game = true;
      if (trim(property.value) != "2") header.form = records::TreeForm::ggf;
    } else if (property.name == "SZ") {
      check_size(trim(property.value), property.line);
    } else if (property.name == "TY") {
      check_type(property);
    } else if (property.name == "BO") {
      position = parse_board(property, *header.start.rules);
      header.form = records::TreeForm::ggf;
    } else if (property.name == "AB" || property.name == "AW" || property.name == "AE") {
      position = with_points(position, property);
      has_points = true;
    } else if (property.name == "PL") {
      position = with_turn(position, property.value, property.line);
      has_turn = true;
    } else if (property.name == records::kRulesProperty) {
      header.start.rules = make_rules(kKind, property.value);
    }
  }
  if (has_points && !has_turn && header.size < properties.size()) {
    position = with_turn(position, properties[header.size].name, 0);
  }
  if (!names_game && header.size < properties.size()) {
    const std::string_view first = trim(properties[header.size].value);
    const auto is_legal = [&](Square square) {
      return has(position.empty(), square) && flips_of(position.mover, position.waiting, square) != 0;
    };
    const std::optional<Square> square = parse_square(first) ? std::nullopt : parse_point(first);
    header.counts_rows_up = square && !is_legal(*square) && is_legal(upside_down(*square));
  }
  return header;
}

std::optional<Square> parse_point(std::string_view text) {
  if (text.size() != 2 || is_digit(text[1])) return parse_square(text);
  const int file = to_lower(text[0]) - 'a', rank = to_lower(text[1]) - 'a';
  return on_board(file, rank) ? std::optional(square_at(file, rank)) : std::nullopt;
}

}  // namespace cornerstone::reversi

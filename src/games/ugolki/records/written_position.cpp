#include "games/ugolki/records/written_position.h"

#include <algorithm>
#include <cstdint>
#include <string>

#include "base/text.h"
#include "core/game.h"
#include "core/notation.h"
#include "games/ugolki/layout.h"
#include "games/ugolki/module.h"
#include "records/lists/tokens.h"
#include "records/text/words.h"

namespace cornerstone::ugolki {
namespace {

// XBoard writes White as W and Black as w, and ends as chess does, with "- - 0 MOVE".
std::string from_xboard(std::string_view board, std::string_view side, std::int64_t move) {
  std::string text(board);
  std::ranges::replace(text, 'w', 'b');
  std::ranges::replace(text, 'W', 'w');
  const bool is_untouched = std::ranges::any_of(kLayouts, [&](const Layout& layout) {
    return text == ranks_text(layout.home(Side::white), 'w', layout.home(Side::black), 'b');
  });
  const bool white_has_moved = same_ignoring_case(side, "b") && !(move == 1 && is_untouched);
  const std::int64_t ply = 2 * (std::clamp<std::int64_t>(move, 1, kMaxPly) - 1) + (white_has_moved ? 1 : 0);
  return text.append(" ").append(side).append(" ").append(std::to_string(ply));
}

}  // namespace

std::optional<records::WrittenPosition> written_position(std::string_view text) {
  std::string_view rest = text;
  const std::string_view board = records::take_field(rest);
  const bool has_men = to_lower(board).find("ww") != std::string::npos;
  if (std::ranges::count(board, '/') < (has_men ? 2 : 5) ||
      board.find_first_of(":.") != std::string_view::npos) {
    return std::nullopt;
  }
  // Slashes may part moves too.
  if (board.find_first_of("wW") == std::string_view::npos && records::squares_in(board) > 2)
    return std::nullopt;
  // These stand for cells in a board whose rows are written out in full.
  if (board.find_first_of("-*xXoO") != std::string_view::npos) return std::nullopt;
  const std::string_view side = records::take_field(rest);
  std::string_view after_next = rest;
  const std::string_view next = records::take_field(after_next);
  if (next == "-") {
    records::take_field(after_next);
    records::take_field(after_next);
    const std::int64_t move = parse_integer(records::take_field(after_next)).value_or(1);
    return records::WrittenPosition{kKind, from_xboard(board, side, move), text.size() - after_next.size()};
  }
  if (parse_integer(next)) rest = after_next;
  const std::size_t size = text.size() - rest.size();
  return records::WrittenPosition{kKind, std::string(text.substr(0, size)), size};
}

}  // namespace cornerstone::ugolki

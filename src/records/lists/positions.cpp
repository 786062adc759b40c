#include "records/lists/positions.h"

#include <algorithm>

#include "base/error.h"
#include "base/square.h"
#include "core/game.h"
#include "games/reversi/module.h"
#include "games/ugolki/module.h"
#include "records/lists/board_text.h"
#include "records/text/look_alikes.h"

namespace cornerstone::records {
namespace {

// XBoard writes White as W and Black as w, and ends as chess does, with "- - 0 MOVE".
std::string from_xboard(std::string_view board, std::string_view side, std::int64_t move) {
  std::string text(board);
  for (char& c : text) c = c == 'W' ? 'w' : c == 'w' ? 'b' : c;
  const bool is_untouched = text.find("/8/8/") != std::string::npos &&
                            (text.starts_with("5bbb/5bbb/5bbb") || text.starts_with("4bbbb/4bbbb/4bbbb")) &&
                            (text.ends_with("www5/www5/www5") || text.ends_with("wwww4/wwww4/wwww4"));
  const bool white_has_moved = same_ignoring_case(side, "b") && !(move == 1 && is_untouched);
  const std::int64_t ply = 2 * (std::clamp<std::int64_t>(move, 1, kMaxPly) - 1) + (white_has_moved ? 1 : 0);
  return text.append(" ").append(side).append(" ").append(std::to_string(ply));
}

std::optional<WrittenPosition> ugolki_position(std::string_view text) {
  std::string_view rest = text;
  const std::string_view board = take_field(rest);
  const bool has_men = to_lower(board).find("ww") != std::string::npos;
  if (std::ranges::count(board, '/') < (has_men ? 2 : 5) ||
      board.find_first_of(":.") != std::string_view::npos) {
    return std::nullopt;
  }
  const std::string_view side = take_field(rest);
  std::string_view after_next = rest;
  const std::string_view next = take_field(after_next);
  if (next == "-") {
    take_field(after_next);
    take_field(after_next);
    const std::int64_t move = parse_integer(take_field(after_next)).value_or(1);
    return WrittenPosition{ugolki::kKind, from_xboard(board, side, move), text.size() - after_next.size()};
  }
  if (parse_integer(next)) rest = after_next;
  const std::size_t size = text.size() - rest.size();
  return WrittenPosition{ugolki::kKind, std::string(text.substr(0, size)), size};
}

std::optional<WrittenPosition> position_at_start_of(std::string_view text) {
  std::optional<WrittenPosition> position = ugolki_position(text);
  const bool has_whole_rows = position && position->text.find_first_of("-*xXoO") < position->text.find(' ');
  return position && !has_whole_rows ? position : reversi_position(text);
}

bool take_keyword(std::string_view& text, std::string_view keyword) {
  const bool found = starts_ignoring_case(text, keyword) && text.size() > keyword.size() &&
                     (text[keyword.size()] == ' ' || text[keyword.size()] == '\t');
  if (found) text = text.substr(std::min(text.find_first_not_of(" \t", keyword.size()), text.size()));
  return found;
}

}  // namespace

std::optional<PositionAhead> position_ahead(TextInput& input) {
  constexpr std::size_t kBoardBytes = 1024;  // room for a diagram with its frame
  const std::string_view head = input.peek_line_head();
  if (parse_square(head.substr(0, 2)) && head.find('/') == std::string_view::npos) return std::nullopt;
  std::string text = fold_notation(head);
  if (starts_with_cells(text)) text = fold_notation(input.ahead(kBoardBytes));
  std::string_view rest = text;
  drop(rest, "\"");
  take_keyword(rest, "position");
  const bool is_command = take_keyword(rest, "fen") || take_keyword(rest, "setboard");
  std::optional<WrittenPosition> position = position_at_start_of(rest);
  if (!position && !is_command) return std::nullopt;
  if (!position) {
    position = {reversi::kKind, {}, 0, "what follows 'fen' is not a position of Ugolki or Reversi"};
  }
  const std::string_view used(text.data(), rest.data() + position->size);
  return PositionAhead{std::move(*position), is_command,
                       static_cast<std::size_t>(std::ranges::count(used, '\n')),
                       used.size() - (used.rfind('\n') + 1)};
}

WrittenPosition whole_position(std::string_view text) {
  std::optional<WrittenPosition> position = position_at_start_of(text);
  if (position && !position->fault.empty()) throw Error(ErrorCode::bad_position, position->fault);
  if (!position || !trim(text.substr(position->size)).empty()) {
    throw Error(ErrorCode::bad_position, in_quotes(text) + " is not a position of Ugolki or Reversi");
  }
  return std::move(*position);
}

}  // namespace cornerstone::records

#include "records/lists/positions.h"

#include <algorithm>

#include "base/error.h"
#include "base/square.h"
#include "core/game_module.h"
#include "records/lists/tokens.h"
#include "records/text/look_alikes.h"

namespace cornerstone::records {
namespace {

bool starts_any_diagram(std::string_view line) {
  return std::ranges::any_of(all_games(),
                             [line](GameKind kind) { return kind->records().starts_diagram(line); });
}

bool take_keyword(std::string_view& text, std::string_view keyword) {
  const bool found = starts_ignoring_case(text, keyword) && text.size() > keyword.size() &&
                     (text[keyword.size()] == ' ' || text[keyword.size()] == '\t');
  if (found) text = text.substr(std::min(text.find_first_not_of(" \t", keyword.size()), text.size()));
  return found;
}

// The first position that starts a word of this line, other than its first word. Leaves `text` at its start.
std::optional<WrittenPosition> position_inside(std::string_view& text, GameKind preferred) {
  constexpr std::size_t kEvidentBoard = 56;
  if (starts_remark(text)) return std::nullopt;
  for (std::size_t at = 1; at + kShortestPosition < text.size() && text[at] != '\n'; ++at) {
    if (std::string_view(" \t;,:=|[(\"'").find(text[at - 1]) == std::string_view::npos || is_space(text[at]))
      continue;
    if (squares_in(text.substr(at, 6)) > 1) break;
    std::optional<WrittenPosition> position = position_at_start_of(text.substr(at), preferred);
    if (!position || !(is_sound(*position) || (!position->fault.empty() && position->size >= kEvidentBoard)))
      continue;
    // A label may end in a letter that could be a cell.
    if (std::string_view rest = text.substr(at); !is_sound(*position) && take_field(rest).size() < 3)
      continue;
    text.remove_prefix(at);
    return position;
  }
  return std::nullopt;
}

}  // namespace

bool starts_with_move(std::string_view text) {
  return parse_square(text.substr(0, 2)) && !holds_any(text, "/;");
}

bool is_sound(const WrittenPosition& position) {
  return position.fault.empty() && is_position(*make_rules(position.kind), position.text);
}

std::optional<WrittenPosition> position_at_start_of(std::string_view text, GameKind preferred) {
  std::optional<WrittenPosition> best;
  for (const GameKind kind : all_games()) {
    std::optional<WrittenPosition> position = kind->records().position_at_start_of(text, kind);
    if (!position) continue;
    if (!best || (is_sound(*position) && (kind == preferred || !is_sound(*best)))) best = std::move(position);
  }
  return best;
}

bool is_position(const Rules& rules, std::string_view text) {
  try {
    rules.parse_position(text);
    return true;
  } catch (const Error&) {
    return false;
  }
}

std::optional<PositionAhead> position_ahead(TextInput& input, GameKind preferred) {
  constexpr std::size_t kBoardBytes = 1024;  // room for a diagram with its frame
  const std::string_view head = input.peek_line_head();
  if (starts_with_move(head)) return std::nullopt;
  std::string text = fold_notation(head);
  if (starts_any_diagram(text)) text = fold_notation(input.ahead(kBoardBytes));
  std::string_view rest = text;
  drop(rest, "\"");
  take_keyword(rest, "position");
  const bool is_command = take_keyword(rest, "fen") || take_keyword(rest, "setboard");
  std::optional<WrittenPosition> position = position_at_start_of(rest, preferred);
  std::string_view label;
  if (!is_command && (!position || (position->fault.empty() && !is_sound(*position)))) {
    if (std::optional<WrittenPosition> inside = position_inside(rest, preferred)) {
      position = std::move(inside);
      label = trim({text.data(), rest.data()});
      while (!label.empty() && is_mark(label.back()) && label.back() != ')') label.remove_suffix(1);
    }
  }
  if (!position && !is_command) return std::nullopt;
  if (!position) {
    position = {preferred, {}, 0, "what follows 'fen' is not a position of " + all_titles()};
  }
  const std::string_view used(text.data(), rest.data() + position->size);
  return PositionAhead{std::move(*position), std::string(parse_integer(without_marks(label)) ? "" : label),
                       is_command, static_cast<std::size_t>(std::ranges::count(used, '\n')),
                       used.size() - (used.rfind('\n') + 1)};
}

AfterBoard parse_after_board(std::string_view text, std::size_t line) {
  drop(text, "])\"' \t");
  text = trim(text);
  const bool has_moves_word = starts_ignoring_case(text, "moves");
  AfterBoard after{parse_list_line(text, line), {}, has_moves_word || text.starts_with(';')};
  ListLine& list = after.list;
  // Edax's own saves have moves where OBF has solutions.
  const bool has_moves = list.has_moves && list.name_before.empty() && !holds(text, ":") &&
                         (list.squares > 1 || (list.name_after.empty() && !text.ends_with(';')));
  if (text.starts_with(';') && !has_moves) return {{}, std::string(text), true};
  if (!list.has_moves && has_moves_word) {
    for (const std::string_view word : split_words(text.substr(5))) list.moves.add_move(word, line);
  } else if (!list.has_moves || (!list.name_before.empty() && list.squares < 2)) {
    list = {.name_after = std::string(text)};
  }
  return after;
}

std::string fault_of_unread_board(std::string_view text) {
  constexpr std::size_t kHexDigits = 16;
  if (starts_remark(text)) return {};
  std::size_t cells = 0;
  bool has_digit = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text.substr(at).starts_with("0x") && text.size() - at >= 2 + kHexDigits &&
        text.substr(at + 2, kHexDigits).find_first_not_of("0123456789abcdefABCDEF") ==
            std::string_view::npos) {
      return "bitboards are not read, since programs number the squares differently; write 64 of X, O and -";
    }
    if (holds(" ,;\t|/[]", text.substr(at, 1))) continue;
    cells = holds("012.-_", text.substr(at, 1)) ? cells + 1 : 0;
    has_digit = cells > 0 && (has_digit || is_digit(text[at]));
    if (cells >= kSquares && has_digit)
      return "a board in digits is not read, since each digit could be either colour; write X, O and -";
  }
  return {};
}

WrittenPosition whole_position(std::string_view text, GameKind preferred) {
  std::optional<WrittenPosition> position = position_at_start_of(text, preferred);
  if (position && !position->fault.empty()) throw Error(ErrorCode::bad_position, position->fault);
  if (!position || !trim(text.substr(position->size)).empty()) {
    throw Error(ErrorCode::bad_position, in_quotes(text) + " is not a position of " + all_titles());
  }
  return std::move(*position);
}

}  // namespace cornerstone::records

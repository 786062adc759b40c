#include "records/fields/fields.h"

#include "records/fields/field_names.h"
#include "records/fields/inner_record.h"
#include "records/limits.h"
#include "records/lists/list_line.h"
#include "records/lists/positions.h"
#include "records/pgn/tag_names.h"
#include "records/solutions.h"

namespace cornerstone::records {
namespace {

std::optional<WrittenPosition> board_in(std::string_view text, const Assumptions& assumptions) {
  if (text.size() < kShortestPosition) return std::nullopt;
  const std::size_t start = text.starts_with("fen ") ? 4 : 0;
  std::optional<WrittenPosition> position =
      position_at_start_of(text.substr(start), assumptions.likeliest_game());
  if (position) position->size += start;
  return position;
}

bool is_legal_from(std::string_view board, const Movetext& moves, const Assumptions& assumptions) {
  const std::optional<WrittenPosition> position = board_in(board, assumptions);
  return position && is_sound(*position) &&
         best_reading(moves, assumptions.starts_at(position->kind, position->text)).progress.is_complete();
}

// A value may go on after its board as a line of a list may: with solutions, moves or a name.
void add_text_after_board(PgnGame& game, std::string_view text, std::size_t line) {
  ListLine list = parse_list_line(text, line);
  if (!list.is_title && text.find(':') == std::string_view::npos && game.movetext.items().empty()) {
    if (!list.fault.empty()) throw Fault(line, list.fault);
    game.movetext = std::move(list.moves);
  } else if (!text.empty() && text != "moves") {
    game.tags.add(text.starts_with(';') ? kSolutionsTag : "Name", text);
  }
}

// A board is the start, unless the moves are legal only from the usual one.
void add_board(PgnGame& game, Fields& fields, std::size_t line, const Assumptions& assumptions) {
  const auto board = std::ranges::find_if(
      fields, [&](const Tag& field) { return board_in(field.value, assumptions).has_value(); });
  if (board == fields.end()) return;
  auto turn = std::ranges::find(fields, kTurnField, [](const Tag& field) { return tag_for(field.name); });
  if (turn == fields.end()) turn = board + 1;
  std::string text = std::exchange(board->value, {});
  const bool lacks_turn = !is_legal_from(text, {}, assumptions);
  if (lacks_turn && turn != fields.end() && is_legal_from(text + ' ' + turn->value, {}, assumptions))
    text += ' ' + std::exchange(turn->value, {});
  if (const std::optional<WrittenPosition> position = board_in(text, assumptions);
      position && is_sound(*position)) {
    add_text_after_board(game, trim(std::string_view(text).substr(position->size)), line);
    text = position->text;
  }
  const bool is_start = game.movetext.items().empty() || is_legal_from(text, game.movetext, assumptions) ||
                        !best_reading(game.movetext, assumptions.starts()).progress.is_complete();
  game.tags.set(is_start ? kPositionTag : "Board", text);
}

void add_tags(Tags& tags, const Fields& fields) {
  for (const Tag& field : fields) {
    const std::string_view known = tag_for(field.name);
    const bool keeps_name = known.empty() || known == kMovesField || tags.has(known);
    if (!field.value.empty()) tags.add(keeps_name ? field.name : known, field.value);
  }
}

Record record_of_list(const std::string& written, Fields& fields, std::size_t line,
                      const Assumptions& assumptions) {
  ListLine list = parse_list_line(written, line);
  if (!list.fault.empty()) throw Fault(line, list.fault);
  PgnGame game{.movetext = std::move(list.moves), .closing_result = list.result};
  add_board(game, fields, line, assumptions);
  if (list.is_title && !game.tags.has(kPositionTag))
    throw Fault(line,
                written.empty() ? "it holds no moves and no board" : in_quotes(written) + " holds no moves");
  add_tags(game.tags, fields);
  if (!list.name.empty()) game.tags.add("Name", list.name);
  return record_of(std::move(game), assumptions);
}

// The fields add only what the inner record does not say.
Record record_around(const std::string& written, Fields& fields, std::size_t line,
                     const Assumptions& assumptions) {
  try {
    PgnGame game = inner_record(written, assumptions);
    if (!game.tags.has(kPositionTag)) add_board(game, fields, line, assumptions);
    std::erase_if(fields, [&](const Tag& field) {
      return game.tags.has(field.name) || game.tags.has(tag_for(field.name));
    });
    add_tags(game.tags, fields);
    return record_of(std::move(game), assumptions);
  } catch (const Fault& fault) {
    throw Fault(line, fault.what(), fault.move());
  }
}

}  // namespace

Progress progress_of(std::string_view text, const Assumptions& assumptions) {
  const ListLine line = parse_list_line(text, 0);
  if (line.is_title || (!line.label.empty() && !line.label.starts_with("http"))) return {};
  return best_reading(line.moves, assumptions.starts()).progress;
}

std::optional<std::size_t> field_of_moves(const Fields& fields, const Assumptions& assumptions) {
  std::optional<std::size_t> best;
  std::size_t most_plies = 1;
  for (std::size_t i = 0; i < fields.size(); ++i) {
    const std::string& value = fields[i].value;
    const bool is_record = is_inner_record(value);
    if (!is_record && parse_list_line(value, 0).is_title) continue;
    if (tag_for(fields[i].name) == kMovesField) return i;
    const std::size_t plies = is_record ? kMaxGameBytes : progress_of(value, assumptions).plies;
    if (plies > most_plies) {
      best = i;
      most_plies = plies;
    } else if (!best && fields[i].name.starts_with("moves_")) {
      best = i;
    }
  }
  return best;
}

bool has_board(const Fields& fields, const Assumptions& assumptions) {
  return std::ranges::any_of(
      fields, [&](const Tag& field) { return board_in(field.value, assumptions).has_value(); });
}

Record record_of(Fields fields, std::optional<std::size_t> moves, std::size_t line,
                 const Assumptions& assumptions) {
  const bool has_moves = moves && !board_in(fields[*moves].value, assumptions);
  const std::string written = has_moves ? std::exchange(fields[*moves].value, {}) : "";
  Record record = is_inner_record(written) ? record_around(written, fields, line, assumptions)
                                           : record_of_list(written, fields, line, assumptions);
  const Side first = record.game.rules().start().turn;
  for (const auto& [field, side] :
       {std::pair(kFirstPlayerField, first), std::pair(kSecondPlayerField, opposite(first))}) {
    if (const std::optional<std::string> name = record.tags.take(field))
      record.tags.add(tag_for(name_of(side)), *name);
  }
  return record;
}

}  // namespace cornerstone::records

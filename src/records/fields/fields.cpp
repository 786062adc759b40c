#include "records/fields/fields.h"

#include <fmt/format.h>

#include <algorithm>

#include "records/fields/field_names.h"
#include "records/fields/values.h"
#include "records/lists/positions.h"
#include "records/pgn/tag_names.h"
#include "records/solutions.h"

namespace cornerstone::records {
namespace {

// Gives a board that lacks its side to move the one in the field that is named for that. Where there are
// several, it is the one whose name starts as the board's does.
void add_turn(Board& board, const Fields& fields, const Assumptions& assumptions) {
  const std::string cells = board.text;
  std::ptrdiff_t nearest = -1;
  for (std::size_t i = 0; i < fields.size(); ++i) {
    const Tag& field = fields[i];
    const bool is_named = has_any_word(field.name, "side turn move player colo next stm") ||
                          (i == board.field + 1 && field.value.size() == 1);
    const std::ptrdiff_t shared =
        std::ranges::mismatch(field.name, fields[board.field].name).in1 - field.name.begin();
    if (!is_named || has_any_word(field.name, "win last prev result") || shared <= nearest) continue;
    const std::string text = cells + ' ' + field.value;
    const std::optional<WrittenPosition> position = board_in(text, assumptions);
    if (!position || position->size != text.size() || !is_sound(*position)) continue;
    board = {board.field, i, text, *position, board.is_named_start};
    nearest = shared;
  }
}

// A board is the start, unless the moves are legal only from the usual one.
const Board* start_among(const std::vector<Board>& boards, const Fields& fields, const Movetext& moves,
                         const Assumptions& assumptions) {
  if (boards.empty()) return nullptr;
  if (moves.items().empty()) {
    if (boards.size() == 1 || boards[0].is_named_start || boards[0].position.text == boards[1].position.text)
      return boards.data();
    throw Error(ErrorCode::bad_file,
                two_readings(fields[boards[0].field].name, fields[boards[1].field].name));
  }
  for (const Board& board : boards) {
    if (is_legal_from(board, moves, assumptions)) return &board;
  }
  return best_reading(moves, assumptions.starts()).progress.is_complete() ? nullptr : boards.data();
}

// Its value may go on as a line of a list may: with solutions, moves or a name.
void set_start(PgnGame& game, const Board& board, Fields& fields) {
  if (!board.position.fault.empty()) throw Error(ErrorCode::bad_file, board.position.fault);
  game.tags.set(kPositionTag, board.position.text);
  AfterBoard after = parse_after_board(std::string_view(board.text).substr(board.position.size), 0);
  if (!after.list.fault.empty()) throw Error(ErrorCode::bad_file, after.list.fault);
  if (!after.list.moves.items().empty()) {
    if (!game.movetext.items().empty())
      throw Error(ErrorCode::bad_file, "there are moves after the board, and in a field of their own too");
    game.movetext = std::move(after.list.moves);
    game.closing_result = after.list.result;
  }
  if (!after.solutions.empty()) game.tags.add(kSolutionsTag, after.solutions);
  if (!after.list.name_after.empty()) game.tags.add("Name", after.list.name_after);
  fields[board.field].value.clear();
  fields[board.turn_field].value.clear();
}

// The fields add only what a whole record in one of them does not say.
void add_tags(Tags& tags, const Fields& fields, std::string_view moves_field) {
  const Tags own = tags;
  for (const Tag& field : fields) {
    if (field.value.empty()) continue;
    const std::string_view known = tag_at(field.name, moves_field);
    std::string name = field.name;
    std::ranges::replace(name, '.', '_');
    if (!known.empty() && own.has(known)) continue;
    // A number beside a name counts discs, or is an id.
    if ((known == "Black" || known == "White") && parse_integer(tags.get(known)) &&
        !parse_integer(field.value))
      tags.set(std::string(known) + "_2", *tags.take(known));
    if (!known.empty() && known != kMovesField && known != kTurnField && !tags.has(known)) {
      tags.set(known, field.value);
    } else if (!own.has(name)) {
      const bool is_taken = tags.has(name) || same_ignoring_case(name, kPositionTag);
      tags.add(is_taken ? name + "_2" : name, field.value);
    }
  }
}

// The first player moves first, unless any field may say who had which colour.
void seat_players(Record& record, const Fields& fields) {
  const auto may_give_colour = [](const Tag& field) {
    const bool is_of_colour = is_colour(field.value) || is_colour(field.name) ||
                              has_any_word(field.name, "colo side black white first start swap");
    return is_of_colour && tag_for(field.name) != kFirstPlayerField &&
           !has_any_word(field.name, "win result score time date");
  };
  if (!record.tags.has(kFirstPlayerField) && !record.tags.has(kSecondPlayerField)) return;
  if (std::ranges::any_of(fields,
                          [&](const Tag& field) { return !field.value.empty() && may_give_colour(field); }))
    return;
  const Side first = record.game.rules().start().turn;
  for (const auto& [field, side] :
       {std::pair(kFirstPlayerField, first), std::pair(kSecondPlayerField, opposite(first))}) {
    const std::string_view colour = tag_for(name_of(side));
    if (!record.tags.has(colour) && record.tags.has(field)) record.tags.set(colour, *record.tags.take(field));
  }
}

}  // namespace

std::string_view tag_at(std::string_view path, std::string_view moves_field) {
  for (auto [key, rest] = split_once(path, '.'); !rest.empty(); std::tie(key, rest) = split_once(path, '.')) {
    const bool holds_moves = split_once(moves_field, '.').first == key && tag_for(key) != kMovesField;
    if (!holds_moves && !is_heading(key)) break;
    moves_field = split_once(moves_field, '.').second;
    path = rest;
  }
  return tag_for(path);
}

std::vector<Board> boards_in(const Fields& fields, const Assumptions& assumptions) {
  constexpr std::size_t kMostBoards = 16;
  std::vector<Board> boards;
  for (std::size_t i = 0; i < fields.size() && boards.size() < kMostBoards; ++i) {
    std::optional<WrittenPosition> position = board_in(fields[i].value, assumptions);
    if (!position) continue;
    boards.push_back(
        {i, i, fields[i].value, std::move(*position), has_any_word(fields[i].name, "start init setup")});
    if (!is_sound(boards.back().position)) add_turn(boards.back(), fields, assumptions);
  }
  std::stable_partition(boards.begin(), boards.end(),
                        [](const Board& board) { return board.is_named_start; });
  return boards;
}

bool is_legal_from(const Board& board, const Movetext& moves, const Assumptions& assumptions) {
  if (!is_sound(board.position)) return false;
  const std::vector<Start> starts = assumptions.starts_at(board.position.kind, board.position.text);
  return !starts.empty() && best_reading(moves, starts).progress.is_complete();
}

std::string two_readings(std::string_view name, std::string_view other) {
  return fmt::format("the game could be in {} or in {}; say which with --moves-field", in_quotes(name),
                     in_quotes(other));
}

Record record_of(Fields fields, std::string_view moves_field, const Assumptions& assumptions) {
  std::vector<Board> boards = boards_in(fields, assumptions);
  const auto moves = std::ranges::find(fields, moves_field, &Tag::name);
  const auto chosen =
      std::ranges::find(boards, static_cast<std::size_t>(moves - fields.begin()), &Board::field);
  const bool has_moves = moves != fields.end() && chosen == boards.end() && !moves->value.empty();
  if (chosen != boards.end()) boards = {*chosen};
  if (!has_moves && boards.empty()) {
    for (const Tag& field : fields) {
      if (const std::string fault = fault_of_unread_board(field.value); !fault.empty())
        throw Error(ErrorCode::bad_file, fault);
    }
    throw Error(ErrorCode::bad_file, moves_field.empty() ? "it holds no moves and no board"
                                                         : "it holds no moves in " + in_quotes(moves_field));
  }
  PgnGame game = has_moves ? game_in(std::exchange(moves->value, {}), assumptions) : PgnGame();
  if (!game.tags.has(kPositionTag)) {
    if (const Board* start = start_among(boards, fields, game.movetext, assumptions))
      set_start(game, *start, fields);
  }
  add_tags(game.tags, fields, moves_field);
  Record record = record_of(std::move(game), assumptions);
  seat_players(record, fields);
  return record;
}

}  // namespace cornerstone::records

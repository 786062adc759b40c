#include "records/fields/moves_field.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "base/files.h"
#include "base/square.h"
#include "records/fields/field_names.h"
#include "records/fields/values.h"
#include "records/lists/list_line.h"
#include "records/lists/tokens.h"

namespace cornerstone::records {
namespace {

// What the sample shows of one field. Each is a count of rows.
struct Evidence {
  std::size_t filled = 0;
  std::size_t squares = 0;
  std::size_t first_moves = 0;  // squares that open a game
  std::size_t moves = 0;
  std::size_t games = 0;
  std::size_t from_board = 0;  // legal from the row's board, which is not named as a start
  std::size_t boards = 0;
};

using Sample = std::map<std::string, Evidence>;

Sample sample_of(std::span<const Fields> rows, const Assumptions& assumptions) {
  Sample sample;
  for (const Fields& row : rows) {
    const std::vector<Board> boards = boards_in(row, assumptions);
    for (const Tag& field : row) {
      Evidence& evidence = sample[field.name];
      const Content content = content_of(field.value, assumptions);
      evidence.filled += field.value.empty() ? 0 : 1;
      evidence.boards += content == Content::board ? 1 : 0;
      if (content == Content::other || content == Content::board) continue;
      const Movetext moves = parse_list_line(field.value).moves;
      if (content == Content::square)
        evidence.first_moves += best_reading(moves, assumptions.starts()).progress.plies;
      const auto board = std::ranges::find_if(
          boards, [&](const Board& each) { return is_legal_from(each, moves, assumptions); });
      ++(board != boards.end() && board->is_named_start ? evidence.games
         : content == Content::square                   ? evidence.squares
         : board != boards.end()                        ? evidence.from_board
         : content == Content::game                     ? evidence.games
                                                        : evidence.moves);
    }
  }
  sample.erase("");
  return sample;
}

// How strong a field's claim is, or 0. Its length is no evidence.
int claim_of(const std::string& name, const Evidence& seen, bool has_boards) {
  const std::size_t with_moves = seen.moves + seen.games + seen.from_board;
  const std::string_view first = split_once(name, '.').first, last = last_key_of(name);
  if (tag_for(first) == kMovesField && with_moves + seen.squares + seen.boards > 0)
    return first == name || same_ignoring_case(last, "move") ? 5 : 4;
  // An id may look like moves now and then.
  const bool is_mostly_moves =
      2 * seen.moves > seen.filled || (seen.filled > 0 && seen.first_moves == seen.filled);
  if (seen.games + seen.from_board > 0 || (is_mostly_moves && !has_boards)) return 3;
  if (tag_for(last) == kMovesField && seen.filled == 0) return 2;
  return !has_boards && (with_moves > 0 || 2 * seen.squares > seen.filled) ? 1 : 0;
}

// The user may give a whole path, or its first or last keys.
void keep_those_named(const std::string& given, Sample& sample) {
  std::vector<std::string> names;
  for (const auto& [name, seen] : sample) names.push_back(in_quotes(name));
  const std::string wanted = to_lower(given);
  const bool is_exact =
      std::ranges::any_of(sample, [&](const auto& field) { return to_lower(field.first) == wanted; });
  std::erase_if(sample, [&](const auto& field) {
    const std::string name = to_lower(field.first);
    return is_exact ? name != wanted : !name.starts_with(wanted + '.') && !name.ends_with('.' + wanted);
  });
  if (!sample.empty() || names.empty()) return;
  names.resize(std::min<std::size_t>(names.size(), 20));
  throw ReadFailure(
      fmt::format("--moves-field: it has no field {}, but has {}", in_quotes(given), join(names, ", ")));
}

std::string_view value_of(const Fields& row, std::string_view name) {
  const auto found = std::ranges::find(row, name, &Tag::name);
  return found == row.end() ? std::string_view() : found->value;
}

// The same for the same moves, however they are written.
std::string squares_of(std::string_view value, const Assumptions& assumptions) {
  try {
    const Movetext moves = game_in(value, assumptions).movetext;
    std::string squares;
    for (const Movetext::Item& item : moves.items()) {
      for (std::string_view word = item.is_comment ? "" : moves.text_of(item); !word.empty();
           word.remove_prefix(1)) {
        if (parse_square(word.substr(0, 2))) squares += to_lower(word.substr(0, 2));
      }
    }
    return squares;
  } catch (const Error&) {
    return std::string(value);
  }
}

bool are_twins(const Fields& row, std::string_view name, std::string_view other,
               const Assumptions& assumptions) {
  return squares_of(value_of(row, name), assumptions) == squares_of(value_of(row, other), assumptions);
}

bool is_first_move(const std::string& value, const Assumptions& assumptions) {
  return squares_in(value) > 0 && progress_together({&value, 1}, assumptions).plies == 1;
}

// Each value of the field must start a game. Move numbers or a field such as "in book" may do so by chance.
bool parts_games(std::span<const Fields> rows, const std::string& name, std::string_view moves_field,
                 const Assumptions& assumptions) {
  constexpr std::size_t kEvidentPlies = 3;
  std::map<std::string_view, std::vector<std::string>> games;
  for (const Fields& row : rows) {
    std::vector<std::string>& moves = games[value_of(row, name)];
    moves.emplace_back(value_of(row, moves_field));
    if (moves.size() == 1 && !is_first_move(moves[0], assumptions)) return false;
  }
  if (games.size() < 2 || games.size() == rows.size()) return false;
  return has_any_word(name, "game match") || std::ranges::all_of(games, [&](const auto& game) {
           return progress_together(game.second, assumptions).plies >= kEvidentPlies;
         });
}

}  // namespace

std::string fault_of_rows_of_moves(std::span<const Fields> rows, const Assumptions& assumptions) {
  constexpr std::size_t kMostFields = 64;  // each is tried with each
  if (rows.empty() || rows[0].size() > kMostFields) return {};
  for (const Tag& moves : rows[0]) {
    if (tag_for(moves.name) == kMovesField || !is_first_move(moves.value, assumptions)) continue;
    for (const Tag& field : rows[0]) {
      if (&field == &moves || !parts_games(rows, field.name, moves.name, assumptions)) continue;
      return fmt::format(
          "it has a row for each move of several games, which {} tells apart; give each game one row, with "
          "all its moves",
          in_quotes(field.name));
    }
  }
  return {};
}

void MovesField::settle(std::span<const Fields> rows) {
  Sample sample = sample_of(rows, assumptions_);
  const auto board = std::ranges::find_if(sample, [](const auto& field) { return field.second.boards > 0; });
  const std::string board_name = board == sample.end() ? "" : board->first;
  const bool is_given = !assumptions_.format().moves_field.empty();
  if (is_given) keep_those_named(assumptions_.format().moves_field, sample);
  int strongest = is_given ? 0 : 1;
  std::vector<std::string> claimants;
  for (const auto& [name, seen] : sample) {
    const int claim = claim_of(name, seen, !board_name.empty());
    if (claim > strongest) claimants.clear();
    if (claim >= strongest) claimants.push_back(name);
    strongest = std::max(strongest, claim);
  }
  if (claimants.empty()) return;
  const std::string& name = claimants.front();
  // The moves might be a game that starts at the board, or the line that solves it.
  if (!is_given && strongest == 3 && sample[name].from_board > 0 && tag_for(last_key_of(name)) != kMovesField)
    throw ReadFailure(two_readings(board_name, name));
  for (const std::string& other : std::span(claimants).subspan(1)) {
    if (!std::ranges::all_of(rows,
                             [&](const Fields& row) { return are_twins(row, name, other, assumptions_); }))
      throw ReadFailure(two_readings(name, other));
    twins_.push_back(other);
  }
  name_ = name;
}

Record MovesField::record_in(Fields row) const {
  if (row.size() == 1 && row[0].name.empty()) return record_of(std::move(row), "", assumptions_);
  for (const std::string& twin : twins_) {
    if (!are_twins(row, name_, twin, assumptions_))
      throw Error(ErrorCode::bad_file, two_readings(name_, twin));
  }
  return record_of(std::move(row), name_, assumptions_);
}

}  // namespace cornerstone::records

#include "records/text_games.h"

#include "records/json/json_games.h"
#include "records/pgn/pgn_reader.h"
#include "records/trees/tree_games.h"

namespace cornerstone::records {

std::optional<Record> TextGames::read(std::size_t& line) {
  if (recover_ != nullptr) std::exchange(recover_, nullptr)(input_);
  while (json_games_.empty()) {
    // A row's first cell may be empty.
    input_.skip_until([&](char c) { return !is_space(c) || (table_ && c == '\t'); });
    if (input_.at_end()) return std::nullopt;
    line = line_ = input_.line();
    input_.begin_game();
    if (std::optional<Record> record = read_next_form()) return record;
  }
  line = line_;
  Fields fields = std::move(json_games_.front());
  json_games_.pop_front();
  const std::optional<std::size_t> moves = field_of_moves(fields, assumptions_);
  return record_of(std::move(fields), moves, line, assumptions_);
}

std::optional<Record> TextGames::read_next_form() {
  if (starts_pgn(input_))
    return record_of(scanned(skip_rest_of_pgn, [&] { return scan_pgn(input_); }), assumptions_);
  if (starts_json(input_)) {
    json_games_ = scanned(skip_rest_of_json, [&] { return scan_json(input_, assumptions_); });
    if (!json_games_.empty()) return std::nullopt;
  }
  if (const std::optional<std::size_t> distance = distance_to_tree(input_)) {
    input_.skip(*distance);
    return record_of(scanned(skip_to_next_tree, [&] { return Properties(input_); }), assumptions_);
  }
  const bool is_too_long = input_.peek_line().size() > kMaxGameBytes;
  if (is_too_long) recover_ = [](TextInput& input) { input.skip_line(); };
  if (table_ && !table_->has_row_next(input_)) table_.reset();
  if (!table_) table_ = Table::ahead(input_, assumptions_);
  return table_ ? table_->read(input_, assumptions_) : lists_.read();
}

}  // namespace cornerstone::records

#include "records/fields/table.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "base/files.h"
#include "records/fields/field_names.h"
#include "records/fields/values.h"
#include "records/lists/positions.h"
#include "records/lists/tokens.h"
#include "records/results.h"

namespace cornerstone::records {
namespace {

constexpr std::size_t kSampleBytes = 1 << 16;  // also how far a cell in quotes may go on past its line

// Empty, with nothing taken, unless the closing quote ends the cell.
std::optional<std::string> take_quoted_cell(std::string_view& text, char delimiter) {
  std::string_view rest = text;
  drop(rest, " ");
  if (!rest.starts_with('"')) return std::nullopt;
  std::string cell;
  for (std::size_t end = 0; rest.starts_with('"'); rest.remove_prefix(end + 1)) {
    if (end > 0) cell += '"';
    end = rest.find('"', 1);
    if (end == std::string_view::npos) return std::nullopt;
    cell += rest.substr(1, end - 1);
  }
  drop(rest, " ");
  if (!rest.empty() && rest.front() != delimiter && rest.front() != '\n') return std::nullopt;
  text = rest;
  return cell;
}

// Takes its line break too.
Table::Cells take_row(std::string_view& text, char delimiter) {
  Table::Cells cells;
  for (bool has_more = true; has_more; text.remove_prefix(text.empty() ? 0 : 1)) {
    std::optional<std::string> cell = take_quoted_cell(text, delimiter);
    if (!cell) {
      cell.emplace(text.begin(),
                   std::ranges::find_if(text, [=](char c) { return c == delimiter || c == '\n'; }));
      text.remove_prefix(cell->size());
    }
    cells.emplace_back(trim(*cell));
    has_more = text.starts_with(delimiter);
  }
  return cells;
}

bool has_squares(const Table::Cells& cells) {
  return std::ranges::any_of(cells, [](const std::string& cell) { return squares_in(cell) > 1; });
}

// A column that a score sheet, with its row for each move, would not have.
bool is_fact_of_game(const std::string& name) {
  const std::string_view tag = tag_for(name);
  return same_ignoring_case(name, "id") ||
         (!tag.empty() && tag != kMovesField && tag != kTurnField && tag != "Round");
}

// How much a row looks like a header.
std::size_t names_in(const Table::Cells& cells, const Assumptions& assumptions) {
  std::size_t known = 0, filled = 0;
  for (const std::string& cell : cells) {
    filled += cell.empty() ? 0 : 1;
    const bool is_given = !cell.empty() && same_ignoring_case(cell, assumptions.format().moves_field);
    known += is_given || tag_for(cell) == kMovesField     ? 2
             : !tag_for(cell).empty() || is_heading(cell) ? 1
                                                          : 0;
  }
  return 2 * known + (filled > 1 ? 1 : 0);
}

}  // namespace

Table::Table(const Assumptions& assumptions, char delimiter, Cells header)
    : assumptions_(assumptions),
      delimiter_(delimiter),
      header_(std::move(header)),
      moves_field_(assumptions) {
  std::set<std::string> taken;
  for (const std::string& cell : header_) {
    const bool has_name = !without_marks(cell).empty();
    std::string name = has_name ? cell : "Column";
    std::ranges::replace(name, '.', '_');
    if (tag_for(name) == kMovesField && taken.contains(name)) name += '_';  // it keeps its claim
    if (!has_name || !taken.insert(name).second) name += std::to_string(names_.size() + 1);
    names_.push_back(std::move(name));
  }
}

std::optional<Table> Table::ahead(TextInput& input, const Assumptions& assumptions) {
  const bool is_told = assumptions.format().form == Form::table;
  if (!holds_any(input.peek_line_head(), "\t;,|") && !is_told) return std::nullopt;
  const std::string head(input.peek_line_head());
  if (squares_in(head) > 1 || !fields_on(head).empty() || position_ahead(input, assumptions.likeliest_game()))
    return std::nullopt;
  for (const char delimiter : {'\t', ';', ',', '|'}) {
    std::string_view text = input.ahead(kSampleBytes);
    Table table(assumptions, delimiter, take_row(text, delimiter));
    const bool is_one_column = is_told && delimiter == '|' && text.find_first_of("\t;,") >= text.find('\n');
    if ((table.header_.size() > 1 || is_one_column) && table.holds_games(table.sample_of(text))) return table;
  }
  return std::nullopt;
}

std::vector<Table::Cells> Table::sample_of(std::string_view text) const {
  if (text.size() > kSampleBytes / 2 && holds(text, "\n")) text = text.substr(0, text.rfind('\n'));
  std::vector<Cells> rows;
  for (std::size_t lines = 0; lines < MovesField::kSampleRows && !text.empty(); ++lines) {
    if (Cells cells = take_row(text, delimiter_); !is_blank(cells)) rows.push_back(std::move(cells));
  }
  return rows;
}

// A title may have commas too, and a score sheet has a header above the moves of one game.
bool Table::holds_games(const std::vector<Cells>& rows) const {
  const std::size_t names = names_in(header_, assumptions_);
  const auto is_better_header = [&](const Cells& row) { return names_in(row, assumptions_) > names; };
  if (rows.empty() || std::any_of(rows.begin(), std::ranges::find_if(rows, has_squares), is_better_header))
    return false;
  if (assumptions_.format().form == Form::table) return true;
  // As in "Spring Cup, 2025" and "Ann,Bob,,1-0".
  const auto is_value = [](const std::string& cell) { return parse_integer(cell) || is_result_text(cell); };
  if (names <= 1 && std::ranges::any_of(header_, is_value)) return false;
  const bool is_remark = starts_remark(header_[0]) && header_[0].size() > 1;
  const bool fits = rows[0].size() == header_.size();
  if (std::ranges::all_of(rows, [](const Cells& row) { return row.size() < 2; }) ||
      (!fits && (names < 4 || is_remark))) {
    return false;
  }
  // In pasted text this row would pass for a remark.
  if (fits && !is_remark && names > 1 && starts_remark(rows[0][0]) && has_squares(rows[0])) return true;
  std::vector<Fields> sample;
  sample.reserve(rows.size());
  for (const Cells& row : rows) sample.push_back(fields_of(row));
  if (const std::string fault = fault_of_rows_of_moves(sample, assumptions_); !fault.empty())
    throw ReadFailure(fault);
  for (std::size_t column = 0; column < header_.size(); ++column) {
    if (names <= 1 && header_[column].empty()) continue;
    Cells values;
    for (const Cells& row : rows) values.push_back(column < row.size() ? row[column] : "");
    // In a score sheet the column of first moves goes on in the others, or else below.
    const Progress together = progress_together(values, assumptions_);
    const bool is_one_game = rows.size() > 1 && together.is_complete() && together.plies > 0 &&
                             std::ranges::none_of(header_, is_fact_of_game);
    const bool is_named = names_in({header_[column]}, assumptions_) > 2 ||
                          (same_ignoring_case(header_[column], "game") && squares_in(values[0]) > 1);
    if (are_games(values, assumptions_) || (is_named && !is_one_game)) return true;
  }
  return false;
}

bool Table::has_row_next(TextInput& input) const {
  std::string_view line = input.peek_line();
  if (!holds(line, {&delimiter_, 1}) && header_.size() > 1) return false;
  if (line.size() > kSampleBytes || has_adjacent_squares(line) || squares_in(line) > 1) return true;
  const Cells cells = take_row(line, delimiter_);
  return cells == header_ || names_in(cells, assumptions_) < 5;
}

// Markdown has a row of dashes, and tables that are joined end to end repeat the header.
bool Table::is_blank(const Cells& cells) const {
  const auto is_empty = [](const std::string& cell) { return without_marks(cell).empty(); };
  const bool is_remark = starts_remark(cells[0]) &&
                         (cells.size() == 1 || (cells.size() != header_.size() && !has_squares(cells)));
  return is_remark || cells == header_ || std::ranges::all_of(cells, is_empty);
}

// Cells beyond the header belong to the last, as moves with commas between them do.
Fields Table::fields_of(const Cells& cells) const {
  Fields fields;
  fields.reserve(names_.size());
  for (const std::string& name : names_) fields.push_back({name});
  for (std::size_t i = 0; i < cells.size(); ++i) {
    std::string& value = fields[std::min(i, fields.size() - 1)].value;
    if (i >= fields.size() && !cells[i].empty()) value += delimiter_;
    value += cells[i];
  }
  return fields;
}

std::optional<Record> Table::read(TextInput& input) {
  if (!moves_field_.is_settled() && input.line() >= sampled_to_) {
    std::vector<Fields> sample;
    for (const Cells& cells : sample_of(input.ahead(input.peek_line().size() + kSampleBytes)))
      sample.push_back(fields_of(cells));
    moves_field_.settle(sample);
    if (sampled_to_ == 0 && assumptions_.format().form != Form::table && names_in(header_, assumptions_) <= 1)
      assumptions_.warn(
          fmt::format("line {} was taken for a header, though none of its names is known; --from table says "
                      "that it is one",
                      input.line()));
    sampled_to_ = input.line() + sample.size();
  }
  const std::string_view text = input.ahead(input.peek_line().size() + kSampleBytes);
  std::string_view rest = text;
  Cells cells = take_row(rest, delimiter_);
  const std::size_t size = text.size() - rest.size();
  input.skip(size);
  if (size > kMaxGameBytes) throw Error(ErrorCode::bad_file, kOverTheLimit);
  if (is_blank(cells)) return std::nullopt;
  while (cells.size() > header_.size() && cells.back().empty()) cells.pop_back();
  const auto misfit = [&] {
    return fmt::format("the row has {} cells, and the header {}", cells.size(), header_.size());
  };
  const auto is_one_move = [](const std::string& cell) {
    const ListLine line = parse_list_line(cell);
    return line.has_moves && line.squares <= 2 && line.moves.items().size() == 1;
  };
  if (cells.size() > header_.size() &&
      !std::all_of(cells.begin() + std::ssize(header_) - 1, cells.end(), is_one_move))
    throw Error(ErrorCode::bad_file,
                misfit() + "; put a cell in quotes if it holds " + in_quotes({&delimiter_, 1}));
  Record record = moves_field_.record_in(fields_of(cells));
  const auto is_known = [](const std::string& name) { return !tag_for(name).empty(); };
  if (cells.size() < header_.size() &&
      std::any_of(header_.begin() + std::ssize(cells), header_.end(), is_known))
    record.doubts.push_back(misfit() + ", so its tags may be out of place");
  return record;
}

}  // namespace cornerstone::records

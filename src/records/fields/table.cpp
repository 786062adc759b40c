#include "records/fields/table.h"

#include "records/fields/field_names.h"
#include "records/lists/list_line.h"
#include "records/lists/positions.h"

namespace cornerstone::records {
namespace {

constexpr std::size_t kRowBytes = 1 << 14;  // how far a cell in quotes may go on past its line

// Empty, with nothing taken, unless the closing quote ends the cell.
std::optional<std::string> take_quoted_cell(std::string_view& text, char delimiter) {
  std::string_view rest = text;
  drop(rest, " ");
  std::string cell;
  for (std::size_t end = 0; rest.starts_with('"'); rest.remove_prefix(end + 1)) {
    if (end > 0) cell += '"';
    end = rest.find('"', 1);
    if (end == std::string_view::npos) return std::nullopt;
    cell += rest.substr(1, end - 1);
  }
  drop(rest, " ");
  if (cell.empty() || !(rest.empty() || rest.front() == delimiter || rest.front() == '\n'))
    return std::nullopt;
  text = rest;
  return cell;
}

// Leaves the line break.
std::vector<std::string> take_row(std::string_view& text, char delimiter) {
  std::vector<std::string> cells;
  for (;; text.remove_prefix(1)) {
    std::optional<std::string> cell = take_quoted_cell(text, delimiter);
    if (!cell) {
      cell.emplace(text.begin(),
                   std::ranges::find_if(text, [=](char c) { return c == delimiter || c == '\n'; }));
      text.remove_prefix(cell->size());
    }
    cells.emplace_back(*cell == "\"\"" ? "" : trim(*cell));
    if (!text.starts_with(delimiter)) return cells;
  }
}

}  // namespace

std::optional<Table> Table::ahead(TextInput& input, const Assumptions& assumptions) {
  const std::string_view head = input.peek_line_head();
  if (head.find_first_of("\t;,|") == std::string_view::npos || !parse_list_line(head, 0).is_title ||
      position_ahead(input, assumptions.likeliest_game())) {
    return std::nullopt;
  }
  for (const char delimiter : {'\t', ';', ',', '|'}) {
    std::string_view text = input.ahead(kRowBytes);
    Table table;
    table.delimiter_ = delimiter;
    table.header_ = take_row(text, delimiter);
    if (table.header_.size() > 1 && table.holds_games(text, assumptions)) return table;
  }
  return std::nullopt;
}

// A title may have commas too, and a score sheet has a header above the moves of one game.
bool Table::holds_games(std::string_view rows, const Assumptions& assumptions) {
  const auto take_cells = [&] {
    std::vector<std::string> cells;
    while (rows.starts_with('\n') && is_blank(cells)) cells = take_row(rows = rows.substr(1), delimiter_);
    return cells;
  };
  const std::vector<std::string> first = take_cells(), second = take_cells();
  const auto is_known = [](const std::string& name) { return !tag_for(name).empty(); };
  const bool has_known_names = std::ranges::any_of(header_, is_known);
  const auto is_tree = [](const std::string& cell) { return cell.find("(;") != std::string::npos; };
  if (first.size() < 2 || std::ranges::any_of(first, is_tree) ||
      (!has_known_names && (first.size() != header_.size() || starts_remark(header_.front())))) {
    return false;
  }
  // The column of row numbers may have no name.
  if (delimiter_ == '\t' && first.size() == header_.size() + 1 && !first.back().empty())
    header_.emplace(header_.begin());
  const Fields fields = fields_of(first);
  moves_ = field_of_moves(fields, assumptions);
  const auto named = std::ranges::find(header_, kMovesField, tag_for);
  if (!moves_ && named != header_.end() && !parse_integer(fields[named - header_.begin()].value))
    moves_ = named - header_.begin();
  if (has_board(fields, assumptions)) return true;
  if (!moves_ || second.empty()) return moves_.has_value();
  const std::string moves = fields[*moves_].value, more = fields_of(second)[*moves_].value;
  const Progress alone = progress_of(more, assumptions),
                 joined = progress_of(moves + ' ' + more, assumptions);
  return moves.empty() || alone.is_complete() || !joined.is_complete();
}

bool Table::has_row_next(TextInput& input) const {
  return input.peek_line().find(delimiter_) != std::string_view::npos;
}

// Markdown has a row of dashes, and tables that are joined end to end repeat the header.
bool Table::is_blank(const std::vector<std::string>& cells) const {
  const bool is_header = std::equal(
      cells.begin(), cells.end(),
      header_.begin() + (header_.front().empty() && cells.size() < header_.size() ? 1 : 0), header_.end());
  return is_header ||
         std::ranges::all_of(cells, [](const std::string& cell) { return without_marks(cell).empty(); });
}

// Cells beyond the header belong to the last, as moves with commas between them do.
Fields Table::fields_of(const std::vector<std::string>& cells) const {
  Fields fields;
  fields.reserve(header_.size());
  for (const std::string& name : header_)
    fields.push_back({without_marks(name).empty() ? "Column" + std::to_string(fields.size() + 1) : name});
  for (std::size_t i = 0; i < cells.size(); ++i) {
    std::string& value = fields[std::min(i, fields.size() - 1)].value;
    if (i >= fields.size() && !cells[i].empty()) value += delimiter_;
    value += cells[i];
  }
  return fields;
}

std::optional<Record> Table::read(TextInput& input, const Assumptions& assumptions) const {
  const std::size_t line = input.line();
  const std::size_t line_size = input.peek_line().size();
  const std::string_view text = input.ahead(line_size + kRowBytes);
  std::string_view rest = text;
  const std::vector<std::string> cells = take_row(rest, delimiter_);
  input.take(line_size);
  input.skip(text.size() - rest.size() - line_size);
  if (is_blank(cells) || (starts_remark(cells.front()) && cells.size() != header_.size()))
    return std::nullopt;
  Record record = record_of(fields_of(cells), moves_, line, assumptions);
  const bool ends_in_moves =
      moves_ == header_.size() - 1 && cells.size() > *moves_ && count_moves(cells[*moves_]).squares > 0;
  if (cells.size() > header_.size() && !cells.back().empty() && !ends_in_moves)
    record.doubts.emplace_back("the row has more cells than the header, so its tags may be out of place");
  return record;
}

}  // namespace cornerstone::records

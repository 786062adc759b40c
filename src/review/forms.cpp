#include "review/forms.h"

#include <fmt/format.h>

#include <array>

#include "core/notation.h"
#include "records/writer.h"
#include "review/json/review_json.h"
#include "review/notes.h"
#include "review/table.h"
#include "review/wording.h"

namespace cornerstone::review {
namespace {

// A spreadsheet would take a cell that starts with one of these for a formula, a number or a date.
std::string text_cell(std::string_view text) {
  std::string cell = !text.empty() && (is_digit(text[0]) ||
                                       std::string_view("=+-@'").find(text[0]) != std::string_view::npos)
                         ? "\"'"
                         : "\"";
  for (const char c : text) cell.append(c == '"' ? 2 : 1, c);
  return cell + '"';
}

std::string csv_of(std::size_t number, const records::Record& record, const Review& review,
                   coach::Language language) {
  std::string out;
  const auto add = [&](const Row& row, bool was_played) {
    const coach::Explanation& explanation = row.move.explanation;
    const auto if_played = [&](const std::string& cell) { return was_played ? cell : ""; };
    out += fmt::format(
        "{},{},{},{},{},{},{},{},{:.2f},{},{},{},{}\r\n", number, text_cell(stated_name(record, row.side)),
        text_cell(stated_name(record, opposite(row.side))), row.cells[0], name_of(row.side),
        if_played(row.cells[2]), if_played(fmt::format("{:.2f}", units_of(explanation.line.score))),
        row.cells[4], units_of(explanation.best.score), if_played(row.cells[6]), explanation.verdict.is_exact,
        row.mark, text_cell(row.text()));
  };
  for (const Row& row : rows_of(record.game, review, language)) add(row, true);
  if (review.next) add(row_of_next(record.game, *review.next, language), false);
  return out;
}

}  // namespace

Form parse_form(std::string_view name) {
  constexpr std::array<std::string_view, 5> kNames = {"table", "pgn", "ggf", "json", "csv"};
  for (std::size_t i = 0; i < kNames.size(); ++i) {
    if (same_ignoring_case(name, kNames[i])) return static_cast<Form>(i);
  }
  throw Error(ErrorCode::bad_argument, "use table, pgn, ggf, json or csv, not " + in_quotes(name));
}

std::string heading_for(Form form) {
  return form == Form::csv
             ? "number,player,opponent,ply,side,move,score,best,best_score,loss,exact,mark,text\r\n"
             : "";
}

std::string written_as(Form form, std::size_t number, const records::Record& record, const Review& review,
                       coach::Language language) {
  if (form == Form::table) return table_of(record, review, language);
  if (form == Form::json) return json_of(number, record, review, language) + '\n';
  if (form == Form::csv) return csv_of(number, record, review, language);
  return (form == Form::pgn ? records::to_pgn : records::to_ggf)(with_notes(record, review, language));
}

double units_of(const Score& score) {
  constexpr int kMateInNone = 100;
  return score.mate ? (*score.mate > 0 ? kMateInNone : -kMateInNone) - *score.mate : score.centi / 100.0;
}

}  // namespace cornerstone::review

#include "records/solutions.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/notation.h"
#include "records/results.h"
#include "records/text/words.h"

namespace cornerstone::records {
namespace {

int margin_of(std::string_view text) {
  return static_cast<int>(integer_in_range("a solution's margin", text, -kSquares, kSquares));
}

bool names_move(std::string_view part) {
  const std::string_view move = part.substr(0, part.find_first_of(": \t"));
  return is_pass_text(move) || (move.size() >= 2 && is_digit(move[1]) && is_letter(move[0]));
}

// Takes "G8:+18", and any full stop or comma after it.
void take_solution(Record& record, std::string_view& text) {
  auto [move, rest] = split_once(text, ':');
  if (!names_move(text) || rest.empty() || holds(trim(move), " "))
    throw Error(ErrorCode::bad_file, in_quotes(text) + " is not a solution; write one as in G8:+18;");
  drop(rest, " \t");
  const std::string_view margin = rest.substr(0, rest.find_first_of(" \t.,"));
  text = rest.substr(margin.size());
  drop(text, " \t.,0");
  if (parse_integer(margin) == -kNoMargin) return;
  const int lead = margin_of(margin);
  const bool is_after_end = is_pass_text(trim(move)) && record.game.is_over();
  record.solutions.push_back({is_after_end ? Move::pass() : record.game.parse_move(trim(move)), lead});
}

}  // namespace

std::string solutions_text(const Record& record) {
  std::vector<std::string> parts;
  if (record.best_margin) parts.push_back(fmt::format("{:+};", *record.best_margin));
  for (const Solution& solution : record.solutions) {
    parts.push_back(fmt::format("{}:{:+};", move_text(solution.move), solution.margin));
  }
  return join(parts);
}

void read_solutions(Record& record, std::string_view text) {
  if (text.empty()) return;
  const std::size_t remark = std::min(text.find_first_of("%#"), text.size());
  for (const std::string_view piece : split(text.substr(0, remark), ';')) {
    std::string_view part = trim(piece);
    if (part.find_first_of("+-") == 0 && parse_integer(part)) {
      record.best_margin = margin_of(part);
    } else if (!names_move(part)) {
      record.add_comment(part);
    } else {
      while (!part.empty()) take_solution(record, part);
    }
  }
  if (remark < text.size()) record.add_comment(trim(text.substr(remark + 1)));
}

}  // namespace cornerstone::records

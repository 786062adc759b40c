#include "records/solutions.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/notation.h"
#include "records/results.h"

namespace cornerstone::records {
namespace {

Solution parse_solution(const Game& game, std::string_view move, std::string_view margin) {
  const auto lead = static_cast<int>(integer_in_range("a solution's margin", margin, -kSquares, kSquares));
  if (is_pass_text(move) && game.is_over()) return {Move::pass(), lead};
  return {game.parse_move(move), lead};
}

}  // namespace

std::string solutions_text(const Record& record) {
  std::vector<std::string> parts;
  parts.reserve(record.solutions.size());
  for (const Solution& solution : record.solutions) {
    parts.push_back(fmt::format("{}:{:+};", move_text(solution.move), solution.margin));
  }
  return join(parts);
}

void read_solutions(Record& record, std::string_view text) {
  const std::size_t remark = std::min(text.find_first_of("%#"), text.size());
  for (const std::string_view piece : split(text.substr(0, remark), ';')) {
    const std::string_view part = trim(piece);
    const std::string_view move = trim(part.substr(0, part.find_first_of(": \t")));
    const bool names_move =
        is_pass_text(move) || (move.size() >= 2 && is_digit(move[1]) && !is_digit(move[0]));
    const std::size_t colon = part.find(':');
    if (!names_move) {
      record.add_comment(part);
    } else if (colon == std::string_view::npos) {
      throw Error(ErrorCode::bad_file, in_quotes(part) + " is not a solution; write one as in G8:+18;");
    } else if (parse_integer(trim(part.substr(colon + 1))) != -kNoMargin) {
      record.solutions.push_back(parse_solution(record.game, move, trim(part.substr(colon + 1))));
    }
  }
  if (remark < text.size()) record.add_comment(trim(text.substr(remark + 1)));
}

}  // namespace cornerstone::records

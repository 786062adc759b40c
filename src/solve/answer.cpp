#include "solve/answer.h"

#include <fmt/format.h>

#include <algorithm>
#include <optional>

#include "base/error.h"
#include "base/text.h"
#include "core/notation.h"

namespace cornerstone::solve {
namespace {

std::string_view result_at(const Problem& problem, int margin) {
  if (margin != 0) return margin > 0 ? "win" : "loss";
  const std::optional<Side> winner = tie_winner(*problem.rules);
  return !winner ? "draw" : winner == problem.position.turn ? "win" : "loss";
}

// Empty unless the bounds settle it.
std::string_view result_of(const Problem& problem, const Answer& answer) {
  const std::string_view result = result_at(problem, answer.lower);
  return result == result_at(problem, answer.upper) ? result : "";
}

std::string value_of(const Problem& problem, const Question& question, const Answer& answer) {
  const std::string_view result = result_of(problem, answer);
  return question.seeks_only_result && !result.empty() ? std::string(result)
                                                       : bounds_text(answer.lower, answer.upper);
}

// No text here needs escaping.
std::string json_of(std::string_view word) { return word.empty() ? "null" : fmt::format("\"{}\"", word); }

std::string row_of(const Problem& problem, const Question& question, const Answer& answer, Form form) {
  const std::string move = answer.line.empty() ? "" : move_text(answer.line.front());
  if (form == Form::table) {
    return fmt::format("{} {} {} {} {:.3f}\n", problem.number, move.empty() ? "(none)" : move,
                       value_of(problem, question, answer), answer.nodes, answer.seconds);
  }
  if (form == Form::csv) {
    return fmt::format("{},{},{},{},{},{},{:.3f},{}\n", problem.number, move, answer.lower, answer.upper,
                       moves_text(answer.line), answer.nodes, answer.seconds, result_of(problem, answer));
  }
  std::vector<std::string> line;
  line.reserve(answer.line.size());
  for (const Move played : answer.line) line.push_back(json_of(move_text(played)));
  return fmt::format(R"({{"format":1,"number":{},"move":{},"lower":{},"upper":{},"line":[{}],"nodes":{},)"
                     R"("seconds":{:.3f},"result":{}}})"
                     "\n",
                     problem.number, json_of(move), answer.lower, answer.upper, join(line, ","), answer.nodes,
                     answer.seconds, json_of(result_of(problem, answer)));
}

// A file lists its best move, and perhaps others.
std::optional<std::string> disagreement(const Problem& problem, const Question& question,
                                        const Answer& answer, bool is_best) {
  const auto is_refuted = [&](int margin) {
    const std::string_view result = result_of(problem, answer);
    if (question.seeks_only_result) return !result.empty() && result != result_at(problem, margin);
    return margin < answer.lower || margin > answer.upper;
  };
  const std::string value = value_of(problem, question, answer);
  if (!answer.line.empty()) {
    const auto& stated = problem.stated;
    const auto best =
        is_best ? std::ranges::max_element(stated, {}, &records::Solution::margin) : stated.end();
    const auto same_move = std::ranges::find(stated, answer.line.front(), &records::Solution::move);
    for (const auto claim : {best, same_move}) {
      if (claim == stated.end() || !is_refuted(claim->margin)) continue;
      return fmt::format("{} {:+}, but {} {} {}", move_text(claim->move), claim->margin,
                         is_best ? "the best is" : "it is", move_text(answer.line.front()), value);
    }
  }
  if (is_best && problem.stated_best && is_refuted(*problem.stated_best))
    return fmt::format("{:+}, but the best is {}", *problem.stated_best, value);
  return std::nullopt;
}

}  // namespace

Form parse_form(std::string_view name) {
  if (same_ignoring_case(name, "table")) return Form::table;
  if (same_ignoring_case(name, "json")) return Form::json;
  if (same_ignoring_case(name, "csv")) return Form::csv;
  throw Error(ErrorCode::bad_argument, "use table, json or csv, not " + in_quotes(name));
}

std::string bounds_text(int lower, int upper) {
  return lower == upper ? fmt::format("{:+}", lower) : fmt::format("{:+}..{:+}", lower, upper);
}

std::string heading_of(Form form) {
  return form == Form::csv ? "number,move,lower,upper,line,nodes,seconds,result\n" : "";
}

std::string rows_of(const Problem& problem, const Question& question, std::span<const Answer> answers,
                    Form form) {
  std::string rows;
  for (const Answer& answer : answers) rows += row_of(problem, question, answer, form);
  return rows;
}

std::vector<std::string> disagreements(const Problem& problem, const Question& question,
                                       std::span<const Answer> answers) {
  std::vector<std::string> complaints;
  for (const Answer& answer : answers) {
    // Until all moves are solved, another than the first may yet be the best.
    const bool is_best =
        &answer == &answers.front() && std::ranges::all_of(answers, [&](const Answer& other) {
          return question.cut_down(other.upper) <= question.cut_down(answer.upper);
        });
    if (const std::optional<std::string> why = disagreement(problem, question, answer, is_best))
      complaints.push_back(fmt::format("position {}: the file says {}", problem.number, *why));
  }
  return complaints;
}

}  // namespace cornerstone::solve

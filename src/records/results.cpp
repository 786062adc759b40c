#include "records/results.h"

#include <fmt/format.h>

#include <cstdint>
#include <utility>

#include "records/game_records.h"

namespace cornerstone::records {
namespace {

bool is_draw_text(std::string_view text) { return text == "1/2-1/2" || text == "0.5-0.5" || text == "½-½"; }

std::optional<std::pair<int, int>> parse_scores(std::string_view text) {
  const std::size_t dash = text.find_first_of("-:");
  if (dash == std::string_view::npos) return std::nullopt;
  const std::optional<std::int64_t> first = parse_integer(trim(text.substr(0, dash)));
  const std::optional<std::int64_t> second = parse_integer(trim(text.substr(dash + 1)));
  const auto is_score = [](std::optional<std::int64_t> score) {
    return score && *score >= 0 && *score <= kSquares;
  };
  if (!is_score(first) || !is_score(second)) return std::nullopt;
  return std::pair(static_cast<int>(*first), static_cast<int>(*second));
}

}  // namespace

Termination termination_of(const Tags& tags) {
  for (const std::string_view tag : {kTerminationDetailsTag, kTerminationTag}) {
    const std::string_view name = trim(tags.get(tag));
    for (const Termination& termination : kTerminations) {
      if (!name.empty() && same_ignoring_case(name, termination.name)) return termination;
    }
  }
  return {};
}

std::string result_text(const Record& record) {
  const std::optional<Result> result = record.result();
  if (!result) return "*";
  const GameRecords& notation = records_of(record.game);
  std::optional<std::string> scores = notation.scores_text(*result);
  if (scores && !margin_beyond_result_text(record)) return std::move(*scores);
  if (!result->winner) return "1/2-1/2";
  return result->winner == notation.named_first() ? "1-0" : "0-1";
}

bool is_result_text(std::string_view word) {
  if (word == "*" || word == "½-½") return true;
  return word.size() >= 3 && is_digit(word.front()) && is_digit(word.back()) &&
         (is_draw_text(word) || parse_scores(word));
}

void declare_result_text(Record& record, std::string_view text) {
  if (text.empty() || text == "*" || text == "?") return;
  if (is_draw_text(text)) return record.declare({});
  const auto [first, second] = parse_scores(text).value_or(std::pair(0, 0));
  if (first + second == 0) return record.tags.set(kOriginalResultTag, text);
  records_of(record.game).declare_scores(record, first, second);
}

void let_board_decide(Record& record) {
  if (!record.declared || !record.game.is_over()) return;
  const std::string_view termination = record.tags.get(kTerminationTag);
  const bool has_komi = parse_decimal(record.tags.get("KM")).value_or(0) != 0 ||
                        record.tags.get("TY").find('k') != std::string_view::npos;
  const bool is_normal = termination.empty() || same_ignoring_case(termination, "normal");
  if (has_komi || !is_normal || !termination_of(record.tags).name.empty()) return;
  const std::string stated = result_text(record);
  if (record.declared->margin) record.tags.set(kOriginalResultTag, stated);
  record.declared.reset();
  record.doubts.push_back(
      fmt::format("the result is given as {}, but the finished board shows {}, which was taken", stated,
                  result_text(record)));
}

std::optional<double> margin_beyond_result_text(const Record& record) {
  if (!record.declared || !record.declared->margin) return std::nullopt;
  const Result& result = *record.declared;
  const bool names_its_winner = (*result.margin > 0) == result.winner.has_value();
  const bool is_shown = names_its_winner && records_of(record.game).scores_text(result);
  return is_shown ? std::nullopt : result.margin;
}

std::string number_text(double number) { return fmt::format("{}", number); }

}  // namespace cornerstone::records

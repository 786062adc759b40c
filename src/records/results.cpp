#include "records/results.h"

#include <fmt/format.h>

#include <cmath>

#include "games/reversi/board.h"
#include "games/reversi/module.h"

namespace cornerstone::records {
namespace {

Side named_first(const Game& game) { return game.kind() == reversi::kKind ? Side::black : Side::white; }

bool fits_disc_counts(double margin) { return margin <= kSquares && std::fmod(margin, 2) == 0; }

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

std::string result_text(const Record& record) {
  const std::optional<Result> result = record.result();
  if (!result) return "*";
  const bool first_won = result->winner == named_first(record.game);
  if (result->margin && !margin_beyond_result_text(record)) {
    const int discs = (kSquares + static_cast<int>(first_won ? *result->margin : -*result->margin)) / 2;
    return fmt::format("{}-{}", discs, kSquares - discs);
  }
  return !result->winner ? "1/2-1/2" : first_won ? "1-0" : "0-1";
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
  if (first + second > 1 && record.game.kind() == reversi::kKind) {
    return declare_black_lead(record, first - second);
  }
  record.declare({decided_by_lead(Ending::goal, named_first(record.game), first - second).winner});
}

void declare_black_lead(Record& record, double lead) {
  const Bitboard black = record.game.position().men(Side::black);
  const Bitboard white = record.game.position().men(Side::white);
  const bool board_agrees =
      lead == reversi::final_margin(black, white) || lead == count(black) - count(white);
  if (board_agrees && record.game.is_over()) return;
  const Side leader = lead > 0 ? Side::black : Side::white;
  record.declare({lead == 0 ? std::nullopt : std::optional(leader), std::abs(lead)});
}

std::optional<double> margin_beyond_result_text(const Record& record) {
  if (!record.declared || !record.declared->margin) return std::nullopt;
  const double margin = *record.declared->margin;
  const bool is_shown = record.game.kind() == reversi::kKind && fits_disc_counts(margin) &&
                        (margin > 0) == record.declared->winner.has_value();
  return is_shown ? std::nullopt : std::optional(margin);
}

std::string number_text(double number) { return fmt::format("{}", number); }

}  // namespace cornerstone::records

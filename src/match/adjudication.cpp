#include "match/adjudication.h"

#include <fmt/format.h>

#include "match/fields.h"

namespace cornerstone::match {
namespace {

constexpr std::int64_t kMaxRuleMoves = 10'000;
constexpr std::int64_t kMaxRuleScore = 1'000'000;

void extend_streak(std::int64_t& streak, bool goes_on) { streak = goes_on ? streak + 1 : 0; }

}  // namespace

std::string ResignRule::text() const {
  return fmt::format("movecount={},score={},twosided={}", moves, score, is_two_sided);
}

std::string DrawRule::text() const {
  return fmt::format("movenumber={},movecount={},score={}", first_move, moves, score);
}

ResignRule parse_resign_rule(std::string_view text) {
  const NamedValues values(with_commas_for_spaces(text), {"movecount", "score", "twosided"});
  const std::optional<std::int64_t> score = values.integer("score", 1, kMaxRuleScore);
  if (!score) refuse_argument("it needs a score in hundredths, as in movecount=3,score=1600");
  return {.moves = values.integer("movecount", 1, kMaxRuleMoves).value_or(1),
          .score = *score,
          .is_two_sided = parse_switch("twosided", values.text("twosided").value_or("off"))};
}

DrawRule parse_draw_rule(std::string_view text) {
  const NamedValues values(with_commas_for_spaces(text), {"movenumber", "movecount", "score"});
  const std::optional<std::int64_t> score = values.integer("score", 0, kMaxRuleScore);
  if (!score) refuse_argument("it needs a score in hundredths, as in movenumber=30,movecount=8,score=10");
  return {.first_move = values.integer("movenumber", 0, kMaxRuleMoves).value_or(0),
          .moves = values.integer("movecount", 1, kMaxRuleMoves).value_or(1),
          .score = *score};
}

std::optional<Ruling> Adjudicator::after_move(const Game& game, Side mover,
                                              std::optional<std::int64_t> score) {
  Streaks& streaks = streaks_[index_of(mover)];
  if (const auto& rule = rules_.resign) {
    extend_streak(streaks.losing, score && *score <= -rule->score);
    extend_streak(streaks.winning, score && *score >= rule->score);
    if (std::optional<Ruling> ruling = resignation(*rule)) return ruling;
  }
  if (const auto& rule = rules_.draw) {
    extend_streak(streaks.level, score && *score >= -rule->score && *score <= rule->score);
    return draw(*rule, game);
  }
  return std::nullopt;
}

std::optional<Ruling> Adjudicator::resignation(const ResignRule& rule) const {
  for (const Side loser : {Side::white, Side::black}) {
    const Side winner = opposite(loser);
    if (streaks_[index_of(loser)].losing < rule.moves) continue;
    if (rule.is_two_sided && streaks_[index_of(winner)].winning < rule.moves) continue;
    return Ruling{winner, fmt::format("{} was lost, by {}", name_of(loser), rule.text())};
  }
  return std::nullopt;
}

std::optional<Ruling> Adjudicator::draw(const DrawRule& rule, const Game& game) const {
  const std::int64_t whole_moves = (game.start().ply + std::ssize(game.moves())) / 2;
  if (whole_moves < rule.first_move || streaks_[0].level < rule.moves || streaks_[1].level < rule.moves) {
    return std::nullopt;
  }
  return Ruling{std::nullopt, "the game was level, by " + rule.text()};
}

}  // namespace cornerstone::match

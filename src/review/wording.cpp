#include "review/wording.h"

#include <fmt/format.h>

#include "coach/game_coach.h"
#include "coach/phrases.h"
#include "core/notation.h"
#include "records/results.h"

namespace cornerstone::review {
namespace {

using namespace coach::phrases;
using coach::Language;

constexpr std::array<coach::Phrase, std::tuple_size_v<Row>> kHeadings = {
    kPlyHeading, kSideHeading, kMoveHeading, kScoreHeading, kBestHeading, kScoreHeading, kLossHeading};

std::string hundredths(int value) { return fmt::format("{:.2f}", value / 100.0); }

std::string score_text(const Score& score) {
  if (score.mate) return fmt::format("#{}", *score.mate);
  if (score.exact) return fmt::format("{:+}", *score.exact);
  return (score.centi >= 0 ? "+" : "") + hundredths(score.centi);
}

}  // namespace

Row heading_row(Language language) {
  Row row;
  for (std::size_t i = 0; i < row.size(); ++i) row[i] = kHeadings[i].in(language);
  return row;
}

Row row_of(const MoveReview& move, Language language) {
  return {
      std::to_string(move.index + 1),          side_name(move.side, language), move_text(move.played.move()),
      score_text(move.played.score),           move_text(move.best.move()),    score_text(move.best.score),
      move.loss ? hundredths(*move.loss) : "#"};
}

Row row_of_next(const Game& game, const Line& next, Language language) {
  return {std::to_string(game.moves().size() + 1),
          side_name(game.position().turn, language),
          "-",
          "-",
          move_text(next.move()),
          score_text(next.score),
          "-"};
}

std::string_view mark_of(Severity severity) {
  constexpr std::array<std::string_view, 4> kMarks = {"", "?!", "?", "??"};
  return kMarks[static_cast<std::size_t>(severity)];
}

std::string hint_text(const MoveReview& move, Language language) {
  return move.hint.empty() ? "" : coach::say(language, kHint, {move.hint});
}

std::array<Side, 2> sides_in_order(const Game& game) {
  const Side first = game.rules().start().turn;
  return {first, opposite(first)};
}

std::string player_name(const records::Record& record, Side side, Language language) {
  const std::string_view name = trim(record.tags.get(name_of(side)));
  if (name.empty() || name == "?") return side_name(side, language);
  return fmt::format("{} ({})", printable(name), side_name(side, language));
}

std::vector<std::string> facts_of(const records::Record& record, Language language) {
  const Game& game = record.game;
  std::vector<std::string> facts = {
      fmt::format("{} ({})", coach::game_name(game.kind(), language), game.rules().settings_text())};
  for (const std::string_view tag : {"Name", "Event", "Date"}) {
    const std::string_view value = record.tags.get(tag);
    if (value.find_first_not_of("?. ") != std::string_view::npos) facts.push_back(printable(value));
  }
  if (record.result()) facts.push_back(coach::say(language, kResult, {records::result_text(record)}));
  if (const std::string_view reason = record.tags.get(records::kTerminationTag);
      record.declared && !reason.empty()) {
    facts.push_back(printable(reason));
  }
  return facts;
}

std::string legend_for(GameKind kind, Language language) { return say(language, kind->coach().legend); }

std::string summary_text(const SideSummary& summary, Language language) {
  return coach::say(language, kSummary, {summary.mistakes, summary.blunders, hundredths(summary.mean_loss)});
}

}  // namespace cornerstone::review

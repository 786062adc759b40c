#include "review/wording.h"

#include <fmt/format.h>

#include "book/names.h"
#include "coach/game_coach.h"
#include "coach/hint.h"
#include "coach/phrases.h"
#include "core/notation.h"
#include "records/results.h"
#include "review/defeat.h"

namespace cornerstone::review {
namespace {

using namespace coach::phrases;
using coach::Language;

constexpr std::array<coach::Phrase, std::tuple_size_v<Cells>> kHeadings = {
    kPlyHeading, kSideHeading, kMoveHeading, kScoreHeading, kBestHeading, kScoreHeading, kLossHeading};

Row row_of(const Game& before, const MoveReview& move, Language language) {
  const coach::Explanation& explanation = move.explanation;
  const Side side = before.position().turn;
  const bool is_sound = explanation.verdict.is_sound();
  return {move,
          side,
          {std::to_string(before.moves().size() + 1), side_name(side, language),
           move_text(explanation.line.move()), score_text(explanation.line.score),
           move_text(explanation.best.move()), score_text(explanation.best.score),
           hundredths(explanation.verdict.loss)},
          name_of(explanation.verdict.mark),
          coach::judgement(before, explanation, language),
          is_sound ? "" : say(language, kHint, {coach::better_way(before, explanation, language)})};
}

std::string komi_text(const records::Record& record) { return fmt::format("{}", komi_of(record) / 100.0); }

std::string result_sentence(const records::Record& record, Language language) {
  const Game& game = record.game;
  if (!record.declared) return game.is_over() ? coach::status_sentence(game, language) : "";
  const std::optional<Side> winner = record.declared->winner;
  return (winner ? say(language, kWonByRecord, {side_name(*winner, language)})
                 : say(language, kDrawnByRecord)) +
         (komi_of(record) != 0 && game.is_over() ? say(language, kKomiCounted, {komi_text(record)}) : "");
}

}  // namespace

std::string hundredths(double value) { return fmt::format("{:.2f}", value / 100); }

std::string score_text(const Score& score) {
  if (score.mate) return fmt::format("#{}", *score.mate);
  if (score.exact) return fmt::format("{:+}", *score.exact);
  return (score.centi >= 0 ? "+" : "") + hundredths(score.centi);
}

Cells headings(Language language) {
  Cells cells;
  for (std::size_t i = 0; i < cells.size(); ++i) cells[i] = kHeadings[i].in(language);
  return cells;
}

std::vector<Row> rows_of(const Game& game, const Review& review, Language language) {
  std::vector<Row> rows;
  Game before(game.shared_rules(), game.start());
  for (const MoveReview& move : review.moves) {
    Row& row = rows.emplace_back(row_of(before, move, language));
    row.lost_the_game = review.defeat && review.defeat->move_index == before.moves().size();
    if (row.lost_the_game) {
      // The scores may see nothing wrong with it, and then their praise would only confuse.
      row.sentence =
          (row.mark.empty() ? "" : row.sentence + ' ') + defeat_sentence(game, *review.defeat, language);
    }
    if (!row.mark.empty() || move.explanation.verdict.is_excused || row.lost_the_game)
      row.remark = row.text();
    before.play(move.explanation.line.move());
  }
  return rows;
}

Row row_of_next(const Game& game, const MoveReview& next, Language language) {
  Row row = row_of(game, next, language);
  row.cells[2] = row.cells[3] = row.cells[6] = "-";
  row.sentence = coach::advice(game, next.explanation, language);
  return row;
}

std::string best_line_sentence(Side mover, const Line& line, Language language) {
  return say(language, kBestLineFor, {side_name(mover, language), moves_text(coach::shown_part(line))});
}

std::string ending_sentences(const records::Record& record, const Review& review, Language language) {
  const std::string result = result_sentence(record, language);
  return review.defeat ? result + ' ' + defeat_sentence(record.game, *review.defeat, language) : result;
}

std::array<Side, 2> sides_in_order(const Game& game) {
  const Side first = game.rules().start().turn;
  return {first, opposite(first)};
}

std::string stated_name(const records::Record& record, Side side) {
  const std::string_view name = trim(record.tags.get(name_of(side)));
  return name == "?" ? "" : printable(name);
}

std::string player_name(const records::Record& record, Side side, Language language) {
  const std::string name = stated_name(record, side);
  return name.empty() ? side_name(side, language) : fmt::format("{} ({})", name, side_name(side, language));
}

std::vector<std::string> facts_of(const records::Record& record, Language language) {
  const Game& game = record.game;
  std::vector<std::string> facts = {
      fmt::format("{} ({})", coach::game_name(game.kind(), language), game.rules().settings_text())};
  if (const std::string_view opening = book::opening_of(game); !opening.empty()) facts.emplace_back(opening);
  for (const std::string_view tag : {"Name", "Event", "Date"}) {
    const std::string_view value = record.tags.get(tag);
    if (value.find_first_not_of("?. ") != std::string_view::npos) facts.push_back(printable(value));
  }
  if (komi_of(record) != 0) facts.push_back(say(language, kKomi, {komi_text(record)}));
  if (record.result()) facts.push_back(coach::say(language, kResult, {records::result_text(record)}));
  if (const std::string_view reason = record.tags.get(records::kTerminationTag);
      record.declared && !reason.empty()) {
    facts.push_back(printable(reason));
  }
  return facts;
}

std::string legend_for(GameKind kind, Language language) { return say(language, kind->coach().legend); }

std::string summary_text(const Totals& totals, Language language) {
  const int mistakes = totals.count_of(coach::Mark::mistake) + totals.count_of(coach::Mark::blunder);
  return coach::say(language, kSummary, {mistakes, totals.decisive, hundredths(totals.mean_loss())});
}

}  // namespace cornerstone::review

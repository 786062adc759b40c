#include "play/study.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "coach/phrases.h"
#include "core/notation.h"
#include "review/wording.h"

namespace cornerstone::play {
namespace {

std::string short_value(GameKind kind, const Score& score) {
  if (score.mate)
    return std::abs(*score.mate) < 10 ? review::score_text(score) : *score.mate > 0 ? "#" : "#-";
  const long tenths = std::lround(score.centi / 10.0);
  // Where a whole unit is already a mistake, tenths matter.
  if (kind->coach().scale.mistake <= 100 && tenths != 0 && std::abs(tenths) < 10)
    return fmt::format("{}.{}", tenths > 0 ? '+' : '-', std::abs(tenths));
  const long units = std::lround(score.centi / 100.0);
  return units == 0 ? "0" : fmt::format("{:+}", units);
}

// As in the list of moves, where a number stands for a move of each side.
std::string numbered(std::size_t index, const review::Row& row) {
  return fmt::format("{}{} {}{}", index / 2 + 1, index % 2 == 0 ? "." : "...", row.cells[2], row.mark);
}

// The worst comes first.
void keep_worst(std::vector<std::size_t>& plies, const review::Review& found) {
  constexpr std::size_t kMostExplained = 3;
  std::ranges::stable_sort(plies, std::greater(), [&](std::size_t i) {
    const coach::Verdict& verdict = found.moves[i].explanation.verdict;
    return std::pair(verdict.grade, verdict.loss);
  });
  plies.resize(std::min(plies.size(), kMostExplained));
}

Findings findings_in(const SavedGame& saved, const review::Review& found) {
  Findings findings;
  for (std::size_t i = saved.terms.given_plies; i < found.moves.size(); ++i) {
    const review::MoveReview& move = found.moves[i];
    if (saved.game.position_before(i).turn != saved.terms.player || !move.was_a_choice) continue;
    ++findings.moves[static_cast<int>(move.phase)];
    findings.losses[static_cast<int>(move.phase)] += std::max(move.explanation.verdict.loss, 0);
    if (move.explanation.verdict.mark >= coach::Mark::mistake) findings.mistakes.push_back(i);
  }
  keep_worst(findings.mistakes, found);
  return findings;
}

}  // namespace

coach::Labels value_labels(GameKind kind, std::span<const Line> values, std::optional<Square> man) {
  coach::Labels labels;
  for (const Line& line : values) {
    if (!man || line.move().from == man) labels.emplace(line.move().to, short_value(kind, line.score));
  }
  return labels;
}

Note values_note(std::span<const Line> values, std::optional<Square> man, coach::Language language) {
  constexpr std::size_t kMostListed = 16;
  std::vector<std::string> listed;
  for (const Line& line : values) {
    if (man && line.move().from != man) continue;
    if (listed.size() < kMostListed)
      listed.push_back(move_text(line.move()) + ' ' + review::score_text(line.score));
  }
  return {say(language, coach::phrases::kValuesAre, {join(listed, ", ")}), Tone::hint};
}

std::vector<Note> moves_page(const Game& game, coach::Language language) {
  constexpr std::size_t kPliesInLine = 8;
  if (game.moves().empty()) return {{say(language, coach::phrases::kNoMovesYet)}, {}};
  std::vector<Note> page;
  for (std::size_t i = 0; i < game.moves().size(); ++i) {
    if (i % kPliesInLine == 0) page.emplace_back();
    if (i % 2 == 0) page.back().text += fmt::format("{:>4}.", i / 2 + 1);
    page.back().text += fmt::format(" {:<4}", move_text(game.moves()[i]));
  }
  page.emplace_back();
  return page;
}

Lesson lesson_from(const SavedGame& saved, coach::Language language) {
  const Game& game = saved.game;
  const std::size_t first = saved.has_been_played(saved.terms.given_plies) ? saved.terms.given_plies : 0;
  Searcher searcher;
  review::Review found =
      review::review_game(searcher, game, {.limits = {.nodes = 100'000}, .exact_empties = 16});
  for (review::MoveReview& move : std::span(found.moves).first(first)) move.was_a_choice = false;
  const std::vector<review::Row> rows = review::rows_of(game, found, language);

  Lesson lesson = {.findings = findings_in(saved, found)};
  std::vector<std::size_t> worst;
  for (std::size_t i = first; i < rows.size(); ++i) {
    if (!rows[i].mark.empty() && saved.terms.is_person(rows[i].side)) worst.push_back(i);
  }
  keep_worst(worst, found);

  for (const Side side : review::sides_in_order(game)) {
    if (!saved.terms.is_person(side)) continue;
    std::string line = coach::side_name(side, language) + ": " +
                       review::summary_text(review::totals_of(game, found, side), language) + ".";
    lesson.page.push_back({line});
    if (!worst.empty() && rows[worst[0]].side == side)
      line += ' ' + say(language, coach::phrases::kWorstMove, {numbered(worst[0], rows[worst[0]])});
    lesson.summary.push_back({line});
  }
  lesson.page.emplace_back();
  if (worst.empty())
    lesson.page.insert(lesson.page.end(), {{say(language, coach::phrases::kNoMistakes)}, {}});
  std::ranges::sort(worst);
  for (const std::size_t i : worst)
    lesson.page.insert(lesson.page.end(), {{numbered(i, rows[i]) + ' ' + rows[i].sentence}, {}});
  return lesson;
}

std::vector<PastGame> reviewed_games(History& history, GameKind kind) {
  std::vector<PastGame> games = history.games(kind);
  for (PastGame& past : std::span(games).last(std::min(games.size(), kGamesReviewed))) {
    if (past.findings) continue;
    past.findings = lesson_from(past.saved, coach::Language::en).findings;
    history.keep_findings(past.saved, *past.findings);
  }
  return games;
}

}  // namespace cornerstone::play

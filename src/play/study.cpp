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

Lesson lesson_from(const CurrentGame& current, coach::Language language) {
  constexpr std::size_t kMostExplained = 3;
  const Game& game = current.game();
  Searcher searcher;
  const review::Review found =
      review::review_game(searcher, game, {.limits = {.nodes = 100'000}, .exact_empties = 16});
  const std::vector<review::Row> rows = review::rows_of(game, found, language);

  Lesson lesson;
  for (const Side side : review::sides_in_order(game)) {
    if (current.is_computer(side)) continue;
    lesson.summary.push_back({coach::side_name(side, language) + ": " +
                              review::summary_text(review::totals_of(game, found, side), language) + "."});
  }
  lesson.page = lesson.summary;
  lesson.page.emplace_back();

  std::vector<std::size_t> worst;
  for (std::size_t i = 0; i < rows.size(); ++i) {
    if (!rows[i].mark.empty() && !current.is_computer(rows[i].side)) worst.push_back(i);
  }
  std::ranges::stable_sort(worst, std::greater(), [&](std::size_t i) {
    const coach::Verdict& verdict = rows[i].move.explanation.verdict;
    return std::pair(verdict.grade, verdict.loss);
  });
  worst.resize(std::min(worst.size(), kMostExplained));
  if (worst.empty()) {
    lesson.page.insert(lesson.page.end(), {{say(language, coach::phrases::kNoMistakes)}, {}});
  } else {
    lesson.summary.back().text +=
        ' ' + say(language, coach::phrases::kWorstMove, {numbered(worst[0], rows[worst[0]])});
  }
  std::ranges::sort(worst);
  for (const std::size_t i : worst)
    lesson.page.insert(lesson.page.end(), {{numbered(i, rows[i]) + ' ' + rows[i].sentence}, {}});
  return lesson;
}

}  // namespace cornerstone::play

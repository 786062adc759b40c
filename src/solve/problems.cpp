#include "solve/problems.h"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "core/notation.h"
#include "records/game_records.h"

namespace cornerstone::solve {
namespace {

std::string solvable_titles() {
  std::vector<std::string> titles;
  for (const GameKind kind : all_games()) {
    if (kind->records().is_solvable()) titles.push_back(capitalised_name(kind));
  }
  return join(titles, " and ");
}

// A file lists its best move, and perhaps others.
std::string disagreement(std::size_t number, const records::Solution& found,
                         const std::vector<records::Solution>& stated) {
  const auto best = std::ranges::max_element(stated, {}, &records::Solution::margin);
  const auto same_move = std::ranges::find(stated, found.move, &records::Solution::move);
  for (const auto claim : {best, same_move}) {
    if (claim == stated.end() || claim->margin == found.margin) continue;
    return fmt::format("position {}: the file says {} {:+}, but the best is {} {:+}", number,
                       move_text(claim->move), claim->margin, move_text(found.move), found.margin);
  }
  return {};
}

std::string line_of(std::size_t number, std::string_view move, int margin, const Report& report) {
  return fmt::format("{} {} {:+} {} {:.3f}", number, move, margin, report.nodes, report.milliseconds / 1000);
}

}  // namespace

Answer answer_to(const records::Entry& entry, Searcher& searcher) {
  if (!entry.record) return {.complaint = entry.problem.text()};
  const Game& game = entry.record->game;
  if (!records::records_of(game).is_solvable()) {
    return {.complaint = fmt::format("game {} is {}, and only {} can be solved", entry.number,
                                     capitalised_name(game.kind()), solvable_titles())};
  }
  searcher.forget();
  const Report report = searcher.search(game.rules(), game.position(), {.limits = {.depth = kMaxDepth}});
  if (report.lines.empty()) {
    const int margin = records::records_of(game).final_margin(game.position()).value();
    return {.line = line_of(entry.number, "(none)", margin, report)};
  }
  const records::Solution found{report.best().move(), report.best().score.exact.value()};
  return {.line = line_of(entry.number, move_text(found.move), found.margin, report),
          .complaint = disagreement(entry.number, found, entry.record->solutions)};
}

}  // namespace cornerstone::solve

#include "solve/problems.h"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "core/notation.h"

namespace cornerstone::solve {
namespace {

std::string solvable_titles() {
  std::vector<std::string> titles;
  for (const GameKind kind : all_games()) {
    if (kind->properties.is_solvable) titles.push_back(capitalised_name(kind));
  }
  return join(titles, " and ");
}

class Problem {
 public:
  Problem(const records::Entry& entry, const records::Record& record, const Question& question)
      : number_(entry.number),
        game_(record.game),
        stated_(record.solutions),
        stated_best_(record.best_margin),
        question_(question) {}

  Answer answer(Searcher& searcher) const {
    if (game_.is_over()) {
      const int margin = final_margin(game_.kind(), game_.position()).value();
      Answer answer{.lines = {line_of("(none)", margin, {})}};
      if (std::string complaint = disagreement_on_best(margin); !complaint.empty())
        answer.complaints = {complaint};
      return answer;
    }
    std::vector<Report> reports;
    if (question_.of_every_move) {
      for (const Move move : game_.legal_moves()) reports.push_back(solve({move}, searcher));
      std::ranges::stable_sort(reports, std::greater(),
                               [](const Report& report) { return margin_in(report); });
    } else {
      reports.push_back(solve({}, searcher));
    }

    Answer answer;
    for (const Report& report : reports) {
      answer.lines.push_back(line_of(move_text(report.best().move()), margin_in(report), report));
      std::string complaint =
          disagreement({report.best().move(), margin_in(report)}, &report == &reports.front());
      if (!complaint.empty()) answer.complaints.push_back(std::move(complaint));
    }
    return answer;
  }

 private:
  static int margin_in(const Report& report) { return report.best().score.exact.value(); }

  Report solve(std::vector<Move> only_moves, Searcher& searcher) const {
    return searcher.search(game_.rules(), game_.position(),
                           {.limits = {.depth = kMaxDepth},
                            .only_moves = std::move(only_moves),
                            .seeks_only_result = question_.seeks_only_result});
  }

  std::string value_of(int margin) const {
    if (!question_.seeks_only_result) return fmt::format("{:+}", margin);
    if (margin != 0) return margin > 0 ? "win" : "loss";
    const std::optional<Side> winner = tie_winner(game_.rules());
    return !winner ? "draw" : winner == game_.position().turn ? "win" : "loss";
  }

  std::string line_of(std::string_view move, int margin, const Report& report) const {
    return fmt::format("{} {} {} {} {:.3f}", number_, move, value_of(margin), report.nodes,
                       report.milliseconds / 1000);
  }

  // A file lists its best move, and perhaps others.
  std::string disagreement(const records::Solution& found, bool is_best) const {
    const auto best =
        is_best ? std::ranges::max_element(stated_, {}, &records::Solution::margin) : stated_.end();
    const auto same_move = std::ranges::find(stated_, found.move, &records::Solution::move);
    for (const auto claim : {best, same_move}) {
      if (claim == stated_.end() || value_of(claim->margin) == value_of(found.margin)) continue;
      return fmt::format("position {}: the file says {} {:+}, but {} {} {}", number_, move_text(claim->move),
                         claim->margin, is_best ? "the best is" : "it is", move_text(found.move),
                         value_of(found.margin));
    }
    return is_best ? disagreement_on_best(found.margin) : "";
  }

  std::string disagreement_on_best(int margin) const {
    if (!stated_best_ || value_of(*stated_best_) == value_of(margin)) return {};
    return fmt::format("position {}: the file says {:+}, but the best is {}", number_, *stated_best_,
                       value_of(margin));
  }

  std::size_t number_;
  const Game& game_;
  const std::vector<records::Solution>& stated_;
  std::optional<int> stated_best_;
  Question question_;
};

}  // namespace

Answer answer_to(const records::Entry& entry, const Question& question, Searcher& searcher) {
  if (!entry.record) return {.complaints = {entry.problem.text()}};
  const Game& game = entry.record->game;
  if (!game.kind()->properties.is_solvable) {
    return {.complaints = {fmt::format("game {} is {}, and only {} can be solved", entry.number,
                                       capitalised_name(game.kind()), solvable_titles())}};
  }
  searcher.forget();
  return Problem(entry, *entry.record, question).answer(searcher);
}

}  // namespace cornerstone::solve

#include "review/report.h"

#include <fmt/format.h>

#include <ostream>

#include "base/error.h"
#include "base/progress.h"
#include "review/wording.h"

namespace cornerstone::review {
namespace {

void print_line(std::ostream& out, std::string_view text) {
  out << text.substr(0, text.find_last_not_of(' ') + 1) << '\n' << std::flush;
  if (!out) throw Error(ErrorCode::bad_file, "cannot write the output");
}

void print_row(std::ostream& out, const Row& row, std::string_view mark = {},
               std::string_view sentence = {}) {
  print_line(out, fmt::format("{:>4}  {:<6}  {:<6} {:>7}  {:<9} {:>7} {:>7}  {:<2} {}", row[0], row[1],
                              row[2], row[3], row[4], row[5], row[6], mark, sentence));
}

}  // namespace

Review print_review(Engine& engine, const records::Record& record, Limits limits, coach::Language language,
                    std::ostream& out) {
  if (!limits.any()) limits.nodes = kDefaultNodes;
  const Game& game = record.game;
  const auto [first, second] = sides_in_order(game);
  print_line(out, player_name(record, first, language) + " - " + player_name(record, second, language));
  print_line(out, join(facts_of(record, language), ", "));
  print_line(out, legend_for(game.kind(), language) + '\n');
  print_row(out, heading_row(language));

  ProgressBar progress(game.moves().size());
  progress.show(0);
  Review review = review_game(engine, game, limits, language, [&](const MoveReview& move) {
    progress.erase();
    print_row(out, row_of(move, language), mark_of(move.severity),
              move.hint.empty() ? "" : move.sentence + ' ' + hint_text(move, language));
    progress.show(move.index + 1);
  });
  progress.erase();

  if (review.next) print_row(out, row_of_next(game, *review.next, language), "", review.closing_sentence);
  print_line(out, "");
  if (!review.next) print_line(out, review.closing_sentence);
  for (const Side side : {first, second}) {
    print_line(out, side_name(side, language) + ": " + summary_text(summary_of(review, side), language));
  }
  return review;
}

}  // namespace cornerstone::review

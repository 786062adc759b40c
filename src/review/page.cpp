// Everything that the script shows is in the table's rows, so a record's text has one way into the page:
// through `markup_escaped`.
#include "review/page.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "coach/diagram.h"
#include "coach/game_coach.h"
#include "coach/phrases.h"
#include "core/notation.h"
#include "review/notes.h"
#include "review/page_frame.h"
#include "review/page_script.h"
#include "review/page_style.h"
#include "review/wording.h"

namespace cornerstone::review {
namespace {

using namespace coach::phrases;
using coach::Language;

// A letter for each square, from a1, b1 to h8.
std::string cells_of(Bitboard white, Bitboard black) {
  std::string cells(kSquares, '.');
  for (const Square square : SquaresOf(white)) cells[square] = 'w';
  for (const Square square : SquaresOf(black)) cells[square] = 'b';
  return cells;
}

std::string homes_of(const Game& game) {
  const auto home = game.kind()->coach().home;
  return cells_of(home(game, Side::white), home(game, Side::black));
}

// The variables that the style sheet leaves to the game.
std::string colours_css(const coach::PageColours& colours) {
  return fmt::format(":root {{ --light: {}; --dark: {}; --grid: {}; --played: {}; --better: {}; }}\n",
                     colours.light_square, colours.dark_square, colours.grid, colours.played_move,
                     colours.better_move);
}

// The clock readings and evaluations that programs put in comments are not for people.
std::string readable(std::string_view comment) {
  std::vector<std::string_view> parts;
  for (std::size_t start = comment.find("[%"); start != std::string_view::npos; start = comment.find("[%")) {
    const std::size_t end = comment.find(']', start);
    if (end == std::string_view::npos) break;
    parts.push_back(comment.substr(0, start));
    comment.remove_prefix(end + 1);
  }
  parts.push_back(comment);
  return printable(join(split_words(join(parts))));
}

// One row of the table, and the position that it shows.
struct Step {
  Position position;
  std::string cells;  // as HTML
  std::string sentence;
  std::string hint;
  std::string ending;
  std::string_view comment;
  std::string_view kind;
  std::optional<int> white_lead;  // in hundredths
  std::vector<Square> played;     // its route
  std::vector<Square> flipped;
  std::vector<Square> better;  // its route
  std::string better_score;
  const MoveReview* coming = nullptr;  // the choice in this position
};

std::string cells_html(const Cells& cells, std::string_view tag) {
  std::string html;
  for (const std::string& cell : cells) html += fmt::format("<{0}>{1}</{0}>", tag, markup_escaped(cell));
  return html;
}

int white_lead(Side mover, const Score& score) { return mover == Side::white ? score.centi : -score.centi; }

Step step_of(const records::Record& record, std::size_t index, const Row& row) {
  constexpr std::array<std::string_view, 4> kKinds = {"sound", "doubtful", "mistake", "blunder"};
  const Rules& rules = record.game.rules();
  const Position& before = record.game.position_before(index);
  const coach::Explanation& explanation = row.move.explanation;
  Cells cells = row.cells;
  cells[2] += row.mark;
  const bool is_best = explanation.verdict.grade == coach::Grade::best;
  // The buttons stop at the move that lost the game, whatever its score.
  const coach::Mark mark =
      std::max(explanation.verdict.mark, row.lost_the_game ? coach::Mark::mistake : coach::Mark::none);
  return {.position = record.game.position_before(index + 1),
          .cells = cells_html(cells, "td"),
          .sentence = row.sentence,
          .hint = row.hint,
          .comment = record.comment(index),
          .kind = kKinds[static_cast<std::size_t>(mark)],
          .white_lead = white_lead(row.side, explanation.line.score),
          .played = coach::route_of(rules, before, explanation.line.move()),
          .flipped = coach::flipped_by(rules, before, explanation.line.move()),
          .better = is_best ? std::vector<Square>() : coach::route_of(rules, before, explanation.best.move()),
          .better_score = is_best ? "" : score_text(explanation.best.score)};
}

std::vector<Step> steps_of(const records::Record& record, const Review& review, Language language) {
  const Game& game = record.game;
  std::vector<Step> steps = {
      {.position = game.start(),
       .cells = fmt::format("<td>0</td><td colspan=\"6\">{}</td>", kStart.in(language)),
       .sentence = std::string(kHowToStep.in(language)),
       .comment = record.preface,
       .kind = "start"}};
  for (const Row& row : rows_of(game, review, language)) {
    steps.back().coming = &row.move;
    steps.push_back(step_of(record, steps.size() - 1, row));
  }
  if (review.next) {
    const Row row = row_of_next(game, *review.next, language);
    const Line& best = review.next->explanation.best;
    steps.back().coming = &*review.next;
    steps.push_back({.position = game.position(),
                     .cells = cells_html(row.cells, "td"),
                     .sentence = row.sentence,
                     .kind = "unplayed",
                     .white_lead = white_lead(row.side, best.score),
                     .better = coach::route_of(game.rules(), game.position(), best.move()),
                     .better_score = score_text(best.score),
                     .coming = &*review.next});
  }
  if (record.result()) steps.back().ending = ending_sentences(record, review, language);
  if (steps[0].coming != nullptr)
    steps[0].white_lead = white_lead(game.start().turn, steps[0].coming->explanation.best.score);
  return steps;
}

// "MOVE SCORE ROUTE..." for each legal move, with commas between them.
std::string values_of(const Rules& rules, const Step& step) {
  if (step.coming == nullptr) return "";
  std::vector<std::string> values;
  for (const Line& line : step.coming->values) {
    if (line.move().is_pass()) continue;
    values.push_back(fmt::format("{} {} {}", move_text(line.move()), score_text(line.score),
                                 fmt::join(coach::route_of(rules, step.position, line.move()), " ")));
  }
  return join(values, ",");
}

std::string best_line_of(const Step& step, Language language) {
  if (step.coming == nullptr) return "";
  return best_line_sentence(step.position.turn, step.coming->explanation.best, language);
}

std::string rows_html(const Rules& rules, const std::vector<Step>& steps, Language language) {
  std::string html;
  for (const Step& step : steps) {
    const Position& position = step.position;
    html += fmt::format(
        R"(<tr class="{}" data-cells="{}" data-white="{}" data-black="{}" data-lead="{}" data-played="{}" )"
        R"(data-flipped="{}" data-better="{}" data-worth="{}" data-values="{}" data-line="{}" )"
        R"(data-sentence="{}" data-hint="{}" data-ending="{}" data-comment="{}">{}</tr>)"
        "\n",
        step.kind, cells_of(position.men(Side::white), position.men(Side::black)),
        coach::shown_score(rules, position, Side::white), coach::shown_score(rules, position, Side::black),
        step.white_lead.value_or(0), fmt::join(step.played, " "), fmt::join(step.flipped, " "),
        fmt::join(step.better, " "), step.better_score, values_of(rules, step),
        markup_escaped(best_line_of(step, language)), markup_escaped(step.sentence),
        markup_escaped(step.hint), markup_escaped(step.ending),
        markup_escaped(readable(without_notes(step.comment))), step.cells);
  }
  return html;
}

std::string players_html(const records::Record& record, const Review& review, Language language) {
  std::string html;
  for (const Side side : sides_in_order(record.game)) {
    html += fmt::format("<li><span id=\"{0}\" class=\"count {0}\"></span><b>{1}</b><small>{2}</small></li>\n",
                        name_of(side), markup_escaped(player_name(record, side, language)),
                        markup_escaped(summary_text(totals_of(record.game, review, side), language)));
  }
  return html;
}

}  // namespace

std::string page_of(const records::Record& record, const Review& review, Language language) {
  using fmt::arg;
  const Game& game = record.game;
  const coach::GameCoach& part = game.kind()->coach();
  const auto [first, second] = sides_in_order(game);
  const std::string title =
      player_name(record, first, language) + " – " + player_name(record, second, language);
  return fmt::format(
      fmt::runtime(kPageFrame), arg("language", name_of(language)), arg("title", markup_escaped(title)),
      arg("style", kPageStyle), arg("colours", colours_css(part.page_colours)),
      arg("ranks", part.ranks_from_top),
      arg("facts", markup_escaped(join(facts_of(record, language), " · "))),
      arg("board", kBoard.in(language)), arg("homes", homes_of(game)), arg("start", kStart.in(language)),
      arg("previous", kPrevious.in(language)), arg("next", kNext.in(language)), arg("end", kEnd.in(language)),
      arg("previous_mistake", kPreviousMistake.in(language)), arg("next_mistake", kNextMistake.in(language)),
      arg("players", players_html(record, review, language)), arg("graph", kGraph.in(language)),
      arg("white", side_name(Side::white, language)), arg("black", side_name(Side::black, language)),
      arg("headings", cells_html(headings(language), "th")),
      arg("rows", rows_html(game.rules(), steps_of(record, review, language), language)),
      arg("legend", markup_escaped(legend_for(game.kind(), language))), arg("script", kPageScript));
}

}  // namespace cornerstone::review

#include "review/table.h"

#include <fmt/format.h>

#include <algorithm>

#include "coach/phrases.h"
#include "review/wording.h"

namespace cornerstone::review {
namespace {

void add_line(std::string& out, std::string_view text) {
  out.append(text.substr(0, text.find_last_not_of(' ') + 1)).append("\n");
}

void add_row(std::string& out, const Cells& cells, std::string_view mark = {},
             std::string_view sentence = {}) {
  add_line(out, fmt::format("{:>4}  {:<6}  {:<6} {:>7}  {:<9} {:>7} {:>7}  {:<2} {}", cells[0], cells[1],
                            cells[2], cells[3], cells[4], cells[5], cells[6], mark, sentence));
}

double loss_per_game(const Totals& totals) { return static_cast<double>(totals.loss()) / totals.games; }

}  // namespace

std::string table_of(const records::Record& record, const Review& review, coach::Language language) {
  const Game& game = record.game;
  const auto [first, second] = sides_in_order(game);
  std::string out;
  add_line(out, player_name(record, first, language) + " - " + player_name(record, second, language));
  add_line(out, join(facts_of(record, language), ", "));
  add_line(out, legend_for(game.kind(), language) + '\n');
  add_row(out, headings(language));
  for (const Row& row : rows_of(game, review, language)) add_row(out, row.cells, row.mark, row.remark);
  if (review.next) {
    const Row next = row_of_next(game, *review.next, language);
    add_row(out, next.cells, "", next.sentence);
  }
  add_line(out, "");
  if (record.result()) add_line(out, ending_sentences(record, review, language));
  for (const Side side : {first, second})
    add_line(out, side_name(side, language) + ": " + summary_text(totals_of(game, review, side), language));
  return out;
}

void PlayerTable::add(const records::Record& record, const Review& review) {
  for (const Side side : {Side::white, Side::black}) {
    const std::string name = stated_name(record, side);
    players_[index_of(record.game.kind())][name.empty() ? side_name(side, language_) : name].add(
        record.game, review, side);
  }
}

std::string PlayerTable::text() const {
  using namespace coach::phrases;
  using coach::Mark;
  constexpr std::string_view kColumns = "{:<{}} {:>7} {:>9} {:>9} {:>9} {:>9} {:>9} {:>4} {:>4} {:>4}";
  const auto word = [this](const coach::Phrase& phrase) { return phrase.in(language_); };
  std::string out;
  for (const auto& [index, by_name] : players_) {
    std::vector<std::pair<std::string, Totals>> players(by_name.begin(), by_name.end());
    std::ranges::stable_sort(players, {}, [](const auto& player) { return loss_per_game(player.second); });
    int width = width_of(word(kPlayerHeading));
    for (const auto& player : players) width = std::max(width, width_of(player.first));
    add_line(out, "\n" + say(language_, kLossesTitle, {coach::game_name(all_games()[index], language_)}));
    add_line(out, fmt::format(kColumns, word(kPlayerHeading), width, word(kGamesHeading),
                              word(kOpeningHeading), word(kMiddleHeading), word(kEndingHeading),
                              word(kTotalHeading), word(kBestHeading), "?!", "?", "??"));
    for (const auto& [name, totals] : players) {
      const auto lost_in = [games = totals.games](std::int64_t loss) {
        return hundredths(static_cast<double>(loss) / games);
      };
      add_line(out, fmt::format(kColumns, name, width, totals.games, lost_in(totals.losses[0]),
                                lost_in(totals.losses[1]), lost_in(totals.losses[2]), lost_in(totals.loss()),
                                fmt::format("{:.0f}%", 100 * totals.best_share()),
                                totals.count_of(Mark::inaccuracy), totals.count_of(Mark::mistake),
                                totals.count_of(Mark::blunder)));
    }
  }
  return out;
}

}  // namespace cornerstone::review

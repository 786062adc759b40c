#include "play/stats.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "coach/phrases.h"
#include "coach/status.h"
#include "play/game_play.h"
#include "play/study.h"
#include "play/vocabulary.h"
#include "review/wording.h"

namespace cornerstone::play {
namespace {

using namespace coach::phrases;
using coach::Language;

constexpr int kLabelWidth = 20;

struct Results {
  std::string opponent;
  std::array<int, 3> counts{};  // lost, drawn, won

  void add(const SavedGame& game) { ++counts[static_cast<std::size_t>(2 * points_in(game))]; }
};

// Such as "skill 2" for "skill-2".
std::string opponent_label(std::string_view opponent, Language language) {
  std::vector<std::string> words;
  for (const std::string_view word : split(opponent, '-')) words.push_back(local_words(word, language));
  return printable(join(words));
}

void add_results(std::vector<Note>& page, std::span<const PastGame> games, Language language) {
  constexpr std::size_t kMostOpponents = 5;
  Results total = {say(language, kTotalHeading)};
  std::vector<Results> rows;  // the latest opponent first
  for (auto past = games.rbegin(); past != games.rend(); ++past) {
    const std::string label = opponent_label(past->saved.terms.opponent, language);
    if (std::ranges::count(rows, label, &Results::opponent) == 0) rows.push_back({label});
    std::ranges::find(rows, label, &Results::opponent)->add(past->saved);
    total.add(past->saved);
  }
  rows.resize(std::min(rows.size(), kMostOpponents));
  if (rows.size() > 1) rows.push_back(total);
  for (const auto& [opponent, counts] : rows)
    page.push_back(
        {padded(opponent, kLabelWidth) + say(language, kResults, {counts[2], counts[1], counts[0]})});
}

double mean_of(std::int64_t loss, std::int64_t moves) {
  return moves == 0 ? 0 : static_cast<double>(loss) / static_cast<double>(moves);
}

// A row for each phase, and a bar for each game. All rows have one scale.
void add_graph(std::vector<Note>& page, std::span<const PastGame> games, Language language, bool has_blocks) {
  constexpr std::array<std::string_view, 8> kBlocks = {"▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};
  constexpr std::array<std::string_view, 8> kPlainBars = {"_", ".", ":", "-", "=", "+", "*", "#"};
  constexpr std::array<coach::Phrase, 3> kPhases = {kOpeningHeading, kMiddleHeading, kEndingHeading};
  double highest = 1;
  for (const PastGame& past : games) {
    for (std::size_t phase = 0; phase < kPhases.size(); ++phase)
      highest = std::max(highest, mean_of(past.findings->losses[phase], past.findings->moves[phase]));
  }
  page.push_back(
      {say(language, kLossGraph,
           {say(language, games.front().saved.game.kind()->play().loss_unit), review::hundredths(highest)})});
  for (std::size_t phase = 0; phase < kPhases.size(); ++phase) {
    std::string bars;
    std::int64_t all_moves = 0, all_losses = 0;
    for (const PastGame& past : games) {
      const std::int64_t moves = past.findings->moves[phase], loss = past.findings->losses[phase];
      bars += moves == 0
                  ? " "
                  : (has_blocks ? kBlocks : kPlainBars)[std::lround(7 * mean_of(loss, moves) / highest)];
      all_moves += moves;
      all_losses += loss;
    }
    const std::string mean = all_moves == 0 ? "-" : review::hundredths(mean_of(all_losses, all_moves));
    page.push_back(
        {fmt::format("{}{:>6}  {}", padded(say(language, kPhases[phase]), kLabelWidth - 8), mean, bars)});
  }
}

}  // namespace

std::string rating_sentence(const PlayerRating& rating, Language language) {
  if (rating.games == 0) return say(language, kNoRatingYet);
  return say(language, kYourRating,
             {rating.rounded(), std::max(rating.rounded() - rating.margin(), 0),
              rating.rounded() + rating.margin(), rating.games});
}

std::vector<Note> stats_page(History& history, const Choices& choices, const Terminal& terminal) {
  const Language language = choices.language();
  const std::vector<PastGame> games = reviewed_games(history, choices.game());
  const PlayerRating rating = rating_from(games);
  std::vector<Note> page = {
      {coach::game_name(choices.game(), language) + ". " + rating_sentence(rating, language), Tone::strong},
      {say(language, kWhatCounts), Tone::quiet},
      {}};
  if (!games.empty()) {
    add_results(page, games, language);
    page.emplace_back();
    add_graph(page, std::span(games).last(std::min(games.size(), kGamesReviewed)), language,
              terminal.has_block_glyphs);
    page.emplace_back();
  }
  int mistakes = 0;
  for (const PastGame& past : games)
    mistakes += past.findings ? static_cast<int>(past.findings->mistakes.size()) : 0;
  if (mistakes > 0) page.push_back({say(language, kMistakesWaiting, {mistakes})});
  if (const std::string file = history.shown_path(choices.game()); !file.empty())
    page.push_back({say(language, kGamesKeptIn, {file}), Tone::quiet});
  return page;
}

}  // namespace cornerstone::play

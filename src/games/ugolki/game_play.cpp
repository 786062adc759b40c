// Ugolki in the terminal.
#include "play/game_play.h"

#include <algorithm>

#include "coach/phrases.h"
#include "games/ugolki/coach/danger.h"
#include "games/ugolki/rules.h"
#include "play/vocabulary.h"

namespace cornerstone::ugolki {
namespace {

RulesPtr rules_in_force(const Game& game) {
  return game.rules().with(split_words(layout_of(game.rules(), game.start()).name));
}

std::string help(const Game& game, coach::Language language) {
  const Settings& settings = settings_of(game.rules());
  std::string moves = say(language, coach::phrases::kUgolkiHelp);
  if (!settings.rule40) return moves;
  const bool counts = settings.overstay == Overstay::count;
  return moves + " " +
         say(language, counts ? coach::phrases::kOverstayCounts : coach::phrases::kOverstayLoses,
             {settings.deadline});
}

std::string men_and_deadline(const Game& game, coach::Language language) {
  const Settings& settings = settings_of(game.rules());
  const int men = count(game.position().mover);
  if (settings.rule40 && settings.deadline != kUsualDeadline)
    return say(language, coach::phrases::kUgolkiDeadline, {men, settings.deadline});
  return say(language, coach::phrases::kUgolkiRules,
             {men, play::local_words(settings.rule40 ? "on" : "off", language)});
}

// With 16 men each side can shut a man in, and then the first to overstay is always the first to move.
std::string_view fair_overstay(const Rules& rules) {
  const Settings& settings = settings_of(rules);
  return settings.rule40 && settings.layout->men() == kMaxMen ? "count" : "first";
}

std::vector<std::string> rules_lines(const Game& game, coach::Language language) {
  const Settings& settings = settings_of(game.rules());
  std::vector<std::string> lines = {men_and_deadline(game, language)};
  const bool counts = settings.overstay == Overstay::count;
  if (settings.rule40 && (counts || fair_overstay(*rules_in_force(game)) == "count")) {
    lines.push_back(play::local_words("overstay", language) + " " +
                    play::local_words(counts ? "count" : "first", language));
  }
  return lines;
}

int moves_copied(const Game& game, Side side) {
  if (!settings_of(game.rules()).mirroring) return 0;
  int copied = 0;
  for (std::size_t plies = game.moves().size(); plies > 0; --plies) {
    const Position& after = game.position_before(plies);
    if (after.turn == side) continue;
    if (after.mover != half_turn(after.waiting)) break;
    ++copied;
  }
  return copied;
}

// Beginners play the example, so it must not go against the warning beside it.
Move example_move(const Game& game) {
  if (const std::optional<Move> defence = danger_in(game.rules(), game.position()).defence) return *defence;
  const auto gain = [&](Move move) { return squares_gained(game.position().turn, move); };
  return std::ranges::max(game.legal_moves(), {}, gain);
}

}  // namespace

const play::GamePlay& game_play() {
  namespace phrases = coach::phrases;
  static const play::GamePlay part = {
      .greeting = phrases::kNewUgolki,
      .help = help,
      .name_in_sentence = phrases::kOfUgolki,
      .loss_unit = phrases::kInMoves,
      .example_move = example_move,
      .rules_in_force = rules_in_force,
      .automatic_rule = {{"overstay", fair_overstay, phrases::kOverstayIsCount}},
      .moves_copied = moves_copied,
      .rules_lines = rules_lines,
      .winning_score = [](const Position& position) { return count(position.mover); },
  };
  return part;
}

}  // namespace cornerstone::ugolki

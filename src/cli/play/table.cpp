#include "cli/play/table.h"

#include <algorithm>

#include "base/error.h"
#include "cli/play/phrases.h"
#include "cli/play/vocabulary.h"
#include "games/ugolki/board.h"
#include "games/ugolki/module.h"

namespace cornerstone::cli::play {
namespace {

using namespace phrases;

// What is left on auto follows the usual rules, in which one colour always starts.
SavedGame new_game_for(const Choices& choices, bool is_players_turn_to_start) {
  const Side usual = make_rules(choices.game())->start().turn;
  const std::string_view start = choices.value("start"), colour = choices.value("colour");
  const bool player_starts =
      start == "alternate" ? is_players_turn_to_start : start != "computer" || !choices.has_computer();
  Side player = usual, first = player_starts ? usual : opposite(usual);
  if (choices.has_computer()) {
    player = colour == "auto" ? first : colour == "white" ? Side::white : Side::black;
    first = start == "auto" ? usual : player_starts ? player : opposite(player);
  }
  std::string rules = "first " + std::string(name_of(first));
  if (choices.game() == ugolki::kKind) {
    rules.append(" ").append(choices.value("men")).append(" 40").append(choices.value("rule40"));
  }
  return {Game(make_rules(choices.game(), rules)), player};
}

}  // namespace

Table::Table(const Choices& choices, Saves& saves, Notes& notes, std::uint64_t seed)
    : choices_(choices), saves_(saves), notes_(notes) {
  engine_.set_seed(seed);
}

void Table::open(bool wants_new_game) {
  const std::optional<SavedGame> saved = saves_.load_game(choices_);
  if (!saved) return deal(true);
  take_up(*saved);
  is_saved_ = true;
  if (wants_new_game) return start_new();
  const bool is_as_chosen =
      std::ranges::all_of(settings(), [this](const Setting& setting) { return obeys(setting); });
  if (!is_as_chosen && !player_has_moved()) return deal(player_started());
  if (!game().moves().empty()) notes_.add(Tone::plain, kResumed);
}

void Table::start_new() { replace_game(!player_started()); }

void Table::heed(std::span<const Setting* const> chosen) {
  std::vector<std::string> unmet;
  for (const Setting* setting : chosen) {
    if (obeys(*setting)) continue;
    unmet.push_back(local_words(setting->name, choices_.language()) + " " +
                    local_words(choices_.value(setting->name), choices_.language()));
  }
  if (unmet.empty()) return;
  if (player_has_moved() && !game().is_over())
    return notes_.add(Tone::warning, kForNextGame, {join(unmet, ", ")});
  notes_.withdraw(kResumed);
  if (player_has_moved()) return start_new();
  replace_game(player_started());
}

void Table::play(Move move) {
  engine_.play(move, is_computer(game().position().turn) ? Chooser::engine : Chooser::player);
  save();
}

Move Table::computer_move() {
  engine_.set_level(choices_.level());
  engine_.set_skill(choices_.skill());
  return engine_.search(engine_.new_request()).best().move();
}

Hint Table::hint(std::optional<Move> given) {
  engine_.set_language(choices_.language());
  return given ? engine_.judge(*given) : engine_.hint();
}

std::vector<Move> Table::undo() {
  if (!player_has_moved()) return {};
  const std::vector<Move> latest_first = engine_.undo();
  save();
  return {latest_first.rbegin(), latest_first.rend()};
}

std::vector<Move> Table::redo() {
  try {
    std::vector<Move> moves = engine_.redo();
    save();
    return moves;
  } catch (const Error& error) {
    if (error.code() != ErrorCode::nothing_to_redo) throw;
    return {};
  }
}

void Table::replace_game(bool is_players_turn_to_start) {
  if (saves_.make_room(choices_, {game(), player_})) deal(is_players_turn_to_start);
}

void Table::deal(bool is_players_turn_to_start) {
  take_up(new_game_for(choices_, is_players_turn_to_start));
  notes_.add(Tone::plain, choices_.game() == ugolki::kKind ? kNewUgolki : kNewReversi);
  save();
}

void Table::take_up(const SavedGame& saved) {
  player_ = saved.player;
  engine_.set_game(saved.game, choices_.has_computer() ? std::optional(opposite(player_)) : std::nullopt);
}

void Table::save() { is_saved_ = saves_.store_game(choices_, {game(), player_}); }

bool Table::player_has_moved() const { return SavedGame{game(), player_}.has_been_played(choices_); }

bool Table::obeys(const Setting& setting) const {
  const SavedGame wanted = new_game_for(choices_, player_started());
  const Position& start = wanted.game.start();
  if (setting.name == "men") return ugolki::army_size(start) == ugolki::army_size(game().start());
  if (setting.name == "rule40") return wanted.game.rules().deadline(start) == game().rules().deadline(start);
  if (setting.name == "colour") return wanted.player == player_;
  if (setting.name == "start") return (start.turn == wanted.player) == player_started();
  return true;
}

}  // namespace cornerstone::cli::play

#include "play/table.h"

#include <algorithm>
#include <utility>

#include "base/error.h"
#include "coach/phrases.h"
#include "play/game_play.h"
#include "play/vocabulary.h"
#include "search/game_search.h"

namespace cornerstone::play {
namespace {

using namespace coach::phrases;

RulesPtr chosen_rules(const Choices& choices, Side first) {
  const GamePlay& part = choices.game()->play();
  std::vector<std::string> words;
  if (!part.first_mover_setting.empty()) {
    words.emplace_back(part.first_mover_setting);
    words.emplace_back(name_of(first));
  }
  for (const RuleSetting& rule : part.settings) {
    words.push_back(std::string(rule.rules_prefix).append(choices.value(rule.name)));
  }
  return make_rules(choices.game(), join(words));
}

// What is left on auto follows the usual rules, in which one colour always starts.
SavedGame new_game_for(const Choices& choices, bool is_players_turn_to_start) {
  const Side usual = make_rules(choices.game())->start().turn;
  const std::string_view start = choices.value("start"), colour = choices.value("colour");
  const bool player_starts =
      start == "alternate" ? is_players_turn_to_start : start != "computer" || !choices.has_computer();
  const auto usual_if = [usual](bool condition) { return condition ? usual : opposite(usual); };
  if (!choices.has_computer()) return {Game(chosen_rules(choices, usual_if(player_starts))), usual};

  const Side player = usual_if(colour == "auto" ? player_starts : colour == name_of(usual));
  Side first = usual;
  if (start != "auto") first = player_starts ? player : opposite(player);
  return {Game(chosen_rules(choices, first)), player};
}

}  // namespace

Table::Table(const Choices& choices, Saves& saves, Notes& notes, std::uint64_t seed)
    : choices_(choices), saves_(saves), notes_(notes) {
  engine_.set_seed(seed);
  engine_.set_plays_from_book(true);
}

void Table::open(bool wants_new_game) {
  const std::optional<SavedGame> saved = saves_.load_game(choices_);
  if (!saved) return deal(true);
  take_up(*saved);
  is_saved_ = true;
  if (wants_new_game) return start_new();
  const bool is_as_chosen =
      std::ranges::all_of(settings(), [this](const Setting& setting) { return obeys(setting); });
  if (!is_as_chosen && !player_has_moved() && !game().is_set_up()) return deal(player_started());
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
  if (player_has_moved() && !is_over()) return notes_.add(Tone::warning, kForNextGame, {join(unmet, ", ")});
  notes_.withdraw(kResumed);
  if (player_has_moved()) return start_new();
  replace_game(player_started());
}

RulesPtr Table::rules_for_next_game() const {
  return chosen_rules(choices_, make_rules(choices_.game())->start().turn);
}

void Table::start_from(const Game& start) {
  if (!saves_.make_room(choices_, as_saved())) return;
  const std::string_view colour = choices_.value("colour");
  Side player =
      choices_.value("start") == "computer" ? opposite(start.position().turn) : start.position().turn;
  if (colour != "auto") player = colour == "white" ? Side::white : Side::black;
  take_up({start, player, *GameClock::named(choices_.value("clock"))});
  notes_.withdraw(kResumed);
  notes_.withdraw(choices_.game()->play().greeting);
  notes_.add(Tone::plain, kStartsFrom);
  save();
}

void Table::check_time(std::int64_t used_ms) {
  const Side mover = game().position().turn;
  if (clock_.is_on() && !is_over() && used_ms >= clock_.left_ms(game(), mover))
    concede({Concession::time, opposite(mover)});
}

void Table::concede(const Concession& concession) {
  concession_ = concession;
  save();
}

bool Table::reopen() {
  if (!std::exchange(concession_, std::nullopt)) return false;
  save();
  return true;
}

void Table::play(Move move, std::int64_t used_ms) {
  clock_.press(game(), used_ms);
  engine_.play(move, is_computer(game().position().turn) ? Chooser::engine : Chooser::player);
  save();
}

Move Table::computer_move() {
  engine_.set_level(choices_.level());
  engine_.set_skill(choices_.skill());
  Request request = engine_.new_request();
  // A clock may hurry the computer, but never makes it think for longer.
  if (clock_.is_on()) {
    request.limits = {.nodes = search_of(game().kind()).expert_nodes,
                      .clock = Clock{clock_.left_ms(game(), game().position().turn), clock_.increment_ms()}};
  }
  return engine_.search(request).best().move();
}

Hint Table::hint(std::optional<Move> given) {
  engine_.set_language(choices_.language());
  return engine_.hint(given);
}

std::vector<Move> Table::undo() {
  if (!player_has_moved()) return {};
  const std::vector<Move> latest_first = engine_.undo();
  save();
  return {latest_first.rbegin(), latest_first.rend()};
}

std::vector<Move> Table::redo() {
  if (concession_) return {};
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
  if (saves_.make_room(choices_, as_saved())) deal(is_players_turn_to_start);
}

void Table::deal(bool is_players_turn_to_start) {
  SavedGame dealt = new_game_for(choices_, is_players_turn_to_start);
  dealt.clock = *GameClock::named(choices_.value("clock"));
  take_up(dealt);
  notes_.add(Tone::plain, choices_.game()->play().greeting);
  save();
}

void Table::take_up(const SavedGame& saved) {
  player_ = saved.player;
  clock_ = saved.clock;
  concession_ = saved.concession;
  engine_.set_game(saved.game, choices_.has_computer() ? std::optional(opposite(player_)) : std::nullopt);
}

void Table::save() { is_saved_ = saves_.store_game(choices_, as_saved()); }

bool Table::player_has_moved() const { return as_saved().has_been_played(choices_); }

bool Table::obeys(const Setting& setting) const {
  if (setting.rule != nullptr) {
    return setting.game != game().kind() || setting.rule->value_in(game()) == choices_.value(setting.name);
  }
  if (setting.name == "clock") return clock_.name() == choices_.value("clock");
  const SavedGame wanted = new_game_for(choices_, player_started());
  if (setting.name == "colour") return wanted.player == player_;
  if (setting.name == "start") return (wanted.game.start().turn == wanted.player) == player_started();
  return true;
}

}  // namespace cornerstone::play

#include "play/current_game.h"

#include <algorithm>
#include <utility>

#include "base/error.h"
#include "coach/phrases.h"
#include "core/rule_setting.h"
#include "play/game_play.h"
#include "play/vocabulary.h"
#include "protocol/sentences.h"
#include "search/game_search.h"

namespace cornerstone::play {
namespace {

using namespace coach::phrases;

RulesPtr chosen_rules(const Choices& choices, Side first) {
  std::vector<std::string> words;
  for (const RuleSetting& rule : choices.game()->settings())
    words.push_back(rule.text_for(rule.word == kFirstMover ? name_of(first) : choices.value(rule.command)));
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

CurrentGame::CurrentGame(const Choices& choices, Saves& saves, Notes& notes, int seed)
    : choices_(choices), saves_(saves), notes_(notes) {
  engine_.set(&EngineSettings::seed, seed);
  engine_.set(&EngineSettings::plays_from_book, true);
}

void CurrentGame::open(bool wants_new_game) {
  const std::optional<SavedGame> saved = saves_.load_game(choices_);
  if (!saved) return begin_game(true);
  set_up(*saved);
  is_saved_ = true;
  if (wants_new_game) return start_new();
  const bool matches_choices =
      std::ranges::all_of(settings(), [this](const Setting& setting) { return is_as_chosen(setting); });
  if (!matches_choices && !player_has_moved() && !game().is_set_up()) return begin_game(player_started());
  if (!game().moves().empty()) notes_.add(Tone::plain, kResumed);
}

void CurrentGame::start_new() { replace_game(!player_started()); }

void CurrentGame::apply_choices(std::span<const Setting* const> chosen) {
  std::vector<std::string> unmet;
  for (const Setting* setting : chosen) {
    if (is_as_chosen(*setting)) continue;
    unmet.push_back(local_words(setting->name, choices_.language()) + " " +
                    local_words(choices_.value(setting->name), choices_.language()));
  }
  if (unmet.empty()) return;
  if (player_has_moved() && !is_over()) return notes_.add(Tone::warning, kForNextGame, {join(unmet, ", ")});
  notes_.withdraw(kResumed);
  if (player_has_moved()) return start_new();
  replace_game(player_started());
}

RulesPtr CurrentGame::rules_for_next_game() const {
  return chosen_rules(choices_, make_rules(choices_.game())->start().turn);
}

void CurrentGame::start_from(const Game& start) {
  if (!saves_.make_room(choices_, as_saved())) return;
  const std::string_view colour = choices_.value("colour");
  Side player =
      choices_.value("start") == "computer" ? opposite(start.position().turn) : start.position().turn;
  if (colour != "auto") player = colour == "white" ? Side::white : Side::black;
  set_up({start, player, *GameClock::named(choices_.value("clock"))});
  notes_.withdraw(kResumed);
  notes_.withdraw(choices_.game()->play().greeting);
  notes_.add(Tone::plain, kStartsFrom);
  save();
}

void CurrentGame::check_time(std::int64_t used_ms) {
  const Side mover = game().position().turn;
  if (clock_.is_on() && !is_over() && used_ms >= clock_.left_ms(game(), mover))
    concede({Concession::time, opposite(mover)});
}

void CurrentGame::concede(const Concession& concession) {
  concession_ = concession;
  save();
}

bool CurrentGame::reopen() {
  if (!std::exchange(concession_, std::nullopt)) return false;
  save();
  return true;
}

void CurrentGame::play(Move move, std::int64_t used_ms) {
  clock_.press(game(), used_ms);
  engine_.play(move, is_computer(game().position().turn) ? Chooser::engine : Chooser::player);
  save();
}

Move CurrentGame::computer_move() {
  engine_.set(&EngineSettings::level, choices_.level());
  engine_.set(&EngineSettings::skill, choices_.skill());
  Request request = engine_.new_request();
  // A clock may hurry the computer, but never makes it think for longer.
  if (clock_.is_on()) {
    request.limits = {.nodes = search_of(game().kind()).expert_nodes,
                      .clock = Clock{clock_.left_ms(game(), game().position().turn), clock_.increment_ms()}};
  }
  return engine_.search(request).best().move();
}

std::pair<Move, std::string> CurrentGame::hint(std::optional<Move> given) {
  engine_.set(&EngineSettings::language, choices_.language());
  const Hint hint = engine_.hint(given);
  return {hint.move(), protocol::hint_sentence(engine_, hint)};
}

std::vector<Move> CurrentGame::undo() {
  if (!player_has_moved()) return {};
  const std::vector<Move> latest_first = engine_.undo();
  save();
  return {latest_first.rbegin(), latest_first.rend()};
}

std::vector<Move> CurrentGame::redo() {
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

void CurrentGame::replace_game(bool is_players_turn_to_start) {
  if (saves_.make_room(choices_, as_saved())) begin_game(is_players_turn_to_start);
}

void CurrentGame::begin_game(bool is_players_turn_to_start) {
  SavedGame fresh = new_game_for(choices_, is_players_turn_to_start);
  fresh.clock = *GameClock::named(choices_.value("clock"));
  set_up(fresh);
  notes_.add(Tone::plain, choices_.game()->play().greeting);
  save();
}

void CurrentGame::set_up(const SavedGame& saved) {
  player_ = saved.player;
  clock_ = saved.clock;
  concession_ = saved.concession;
  engine_.set_game(saved.game, choices_.has_computer() ? std::optional(opposite(player_)) : std::nullopt);
}

void CurrentGame::save() { is_saved_ = saves_.store_game(choices_, as_saved()); }

bool CurrentGame::player_has_moved() const { return as_saved().has_been_played(choices_); }

bool CurrentGame::is_as_chosen(const Setting& setting) const {
  if (setting.rule != nullptr) {
    return setting.game != game().kind() ||
           setting.rule->value_in(*setting.game->play().rules_in_force(game())) ==
               choices_.value(setting.name);
  }
  if (setting.name == "clock") return clock_.name() == choices_.value("clock");
  const SavedGame wanted = new_game_for(choices_, player_started());
  if (setting.name == "colour") return wanted.player == player_;
  if (setting.name == "start") return (wanted.game.start().turn == wanted.player) == player_started();
  return true;
}

}  // namespace cornerstone::play

#include "play/current_game.h"

#include <fmt/format.h>

#include <algorithm>
#include <random>
#include <utility>

#include "base/error.h"
#include "coach/phrases.h"
#include "core/rule_setting.h"
#include "play/game_play.h"
#include "play/player_rating.h"
#include "play/vocabulary.h"
#include "protocol/sentences.h"
#include "search/game_search.h"
#include "search/rating.h"

namespace cornerstone::play {
namespace {

using namespace coach::phrases;

constexpr int kCopiesWorthAWord = 10;

std::string_view chosen_value(const Choices& choices, std::string_view rule, const Rules& others) {
  const std::optional<AutomaticRule>& automatic = others.kind()->play().automatic_rule;
  return automatic && choices.value(rule) == "auto" ? automatic->value_for(others) : choices.value(rule);
}

// An automatic rule is set to suit `others`.
RulesPtr chosen_rules(const Choices& choices, Side first, const Rules& others) {
  std::vector<std::string> words;
  for (const RuleSetting& rule : choices.game()->settings())
    words.push_back(rule.text_for(rule.word == kFirstMover ? name_of(first)
                                                           : chosen_value(choices, rule.command, others)));
  return make_rules(choices.game(), join(words));
}

RulesPtr chosen_rules(const Choices& choices, Side first) {
  return chosen_rules(choices, first, *chosen_rules(choices, first, *make_rules(choices.game())));
}

// What is left on auto follows the usual rules, in which one colour always starts.
SavedGame new_game_for(const Choices& choices, bool is_players_turn_to_start) {
  const Side usual = make_rules(choices.game())->start().turn;
  const std::string_view start = choices.value("start"), colour = choices.value("colour");
  const bool player_starts =
      start == "alternate" ? is_players_turn_to_start : start != "computer" || !choices.has_computer();
  const auto usual_if = [usual](bool condition) { return condition ? usual : opposite(usual); };
  if (!choices.has_computer()) return {Game(chosen_rules(choices, usual_if(player_starts))), {usual}};

  const Side player = usual_if(colour == "auto" ? player_starts : colour == name_of(usual));
  Side first = usual;
  if (start != "auto") first = player_starts ? player : opposite(player);
  return {Game(chosen_rules(choices, first)), {player}};
}

// Unlike the seed, it differs from run to run.
std::string new_game_id() {
  std::random_device device;
  return fmt::format("{:08x}{:08x}", device(), device());
}

}  // namespace

CurrentGame::CurrentGame(const Choices& choices, Saves& saves, History& history, Notes& notes, int seed)
    : choices_(choices), saves_(saves), history_(history), notes_(notes), random_(random_for(seed)) {
  engine_.set(&EngineSettings::seed, seed);
  engine_.set(&EngineSettings::plays_from_book, true);
}

void CurrentGame::open(bool wants_new_game) {
  const std::optional<SavedGame> saved = saves_.load_game(choices_);
  if (!saved) return begin_game(true);
  set_up(*saved);
  is_saved_ = true;
  keep_if_finished();  // an earlier release did not, or a write may have failed
  if (wants_new_game) return start_new();
  const bool matches_choices =
      std::ranges::all_of(settings(), [this](const Setting& setting) { return is_as_chosen(setting); });
  if (!matches_choices && !player_has_moved() && !game().is_set_up()) return begin_game(player_started());
  if (!game().moves().empty()) notes_.add(Tone::plain, kResumed);
}

void CurrentGame::start_new() { replace_game(!player_started()); }

bool CurrentGame::has_repeated() const {
  const std::size_t plies = game().moves().size();
  const auto is_third_time = [&](std::size_t ply) {
    const Position& now = game().position_before(ply);
    int times = 0;
    for (std::size_t earlier = ply % 2; earlier <= ply; earlier += 2) {
      const Position& then = game().position_before(earlier);
      times += then.mover == now.mover && then.waiting == now.waiting ? 1 : 0;
    }
    return times >= 3;
  };
  return !is_over() && plies > 0 && (is_third_time(plies) || is_third_time(plies - 1));
}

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

Game CurrentGame::game_for(const Start& start) {
  const Side first = make_rules(choices_.game())->start().turn;
  const RulesPtr rules = chosen_rules(choices_, first);
  Game found = game_at(start, rules, random_, choices_.language());
  if (found.kind() != rules->kind() || found.rules().settings_text() != rules->settings_text()) return found;
  // A position that was set up may override the rules on which an automatic one depends.
  return found.replayed_under(chosen_rules(choices_, first, *found.kind()->play().rules_in_force(found)));
}

void CurrentGame::start_from(const Game& start, const std::optional<Start>& next_start) {
  if (saves_.make_room(choices_, as_saved())) begin_from(start, true, next_start);
}

void CurrentGame::check_time(std::int64_t used_ms) {
  const Side mover = game().position().turn;
  if (terms_.clock.is_on() && !is_over() && used_ms >= terms_.clock.left_ms(game(), mover))
    concede({Concession::time, opposite(mover)});
}

void CurrentGame::concede(const Concession& concession) {
  terms_.concession = concession;
  save();
}

bool CurrentGame::reopen() {
  if (!std::exchange(terms_.concession, std::nullopt)) return false;
  terms_.is_rated = false;
  save();
  return true;
}

void CurrentGame::play(Move move, std::int64_t used_ms) {
  const Side mover = game().position().turn;
  terms_.clock.press(game(), used_ms);
  engine_.play(move, is_computer(mover) ? Chooser::engine : Chooser::player);
  if (!is_computer(mover) && moves_copied(mover) == kCopiesWorthAWord) notes_.add(Tone::plain, kCopyingDraws);
  save();
}

Move CurrentGame::computer_move() {
  engine_.set(&EngineSettings::level, choices_.level());
  engine_.set(&EngineSettings::skill, choices_.skill());
  Request request = engine_.new_request();
  if (choices_.has_elo()) request.elo = terms_.computer_elo != 0 ? terms_.computer_elo : chosen_elo(game());
  // A clock may hurry the computer, but never makes it think for longer.
  if (terms_.clock.is_on()) {
    request.limits = {
        .nodes = search_of(game().kind()).expert_nodes,
        .clock = Clock{terms_.clock.left_ms(game(), game().position().turn), terms_.clock.increment_ms()}};
  }
  return engine_.search(request).best().move();
}

void CurrentGame::stop_rating() {
  if (is_over() || !std::exchange(terms_.is_rated, false)) return;
  notes_.add(Tone::plain, kNoLongerRated);
  save();
}

std::vector<Line> CurrentGame::move_values() {
  stop_rating();
  return engine_.move_values();
}

std::vector<Line> CurrentGame::book_moves() {
  std::vector<Line> lines = engine_.book_report().lines;
  if (!lines.empty()) stop_rating();
  return lines;
}

std::pair<Move, std::string> CurrentGame::hint(std::optional<Move> given) {
  stop_rating();
  engine_.set(&EngineSettings::language, choices_.language());
  const Hint hint = engine_.hint(given);
  return {hint.move(), protocol::hint_sentence(engine_, hint)};
}

std::vector<Move> CurrentGame::undo() {
  if (!player_has_moved()) return {};
  stop_rating();
  terms_.is_rated = false;  // a finished game has been counted already
  const std::vector<Move> latest_first = engine_.undo();
  terms_.given_plies = std::min(terms_.given_plies, game().moves().size());
  save();
  return {latest_first.rbegin(), latest_first.rend()};
}

std::vector<Move> CurrentGame::redo() {
  if (terms_.concession) return {};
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
  if (!saves_.make_room(choices_, as_saved())) return;
  if (const std::optional<Start> next_start = terms_.next_start) {
    try {
      const Game start = game_for(*next_start);
      if (start.kind() == choices_.game()) return begin_from(start, is_players_turn_to_start, next_start);
    } catch (const Error& error) {
      notes_.add(Tone::warning, error.what());
    }
  }
  begin_game(is_players_turn_to_start);
}

void CurrentGame::begin_game(bool is_players_turn_to_start) {
  notes_.add(Tone::plain, choices_.game()->play().greeting);
  begin(new_game_for(choices_, is_players_turn_to_start));
}

void CurrentGame::begin_from(const Game& start, bool is_players_turn_to_start,
                             const std::optional<Start>& next_start) {
  const std::string_view colour = choices_.value("colour"), who = choices_.value("start");
  const bool player_starts = who == "alternate" ? is_players_turn_to_start : who != "computer";
  Side player = player_starts ? start.position().turn : opposite(start.position().turn);
  if (colour != "auto") player = colour == "white" ? Side::white : Side::black;
  notes_.withdraw(kResumed);
  notes_.withdraw(choices_.game()->play().greeting);
  notes_.add(Tone::plain, next_start ? kStartsAtRandom : kStartsFrom);
  begin({start, {.player = player, .given_plies = start.moves().size(), .next_start = next_start}});
}

void CurrentGame::begin(SavedGame fresh) {
  Terms& terms = fresh.terms;
  terms.opponent = choices_.opponent();
  terms.clock = *GameClock::named(choices_.value("clock"));
  terms.id = new_game_id();
  if (terms.has_computer()) {
    terms.computer_elo = chosen_elo(fresh.game);
    terms.is_rated = is_fair_opening(fresh.game);
  }
  set_up(fresh);
  announce_automatic_rule();
  save();
}

void CurrentGame::announce_automatic_rule() {
  const std::optional<AutomaticRule>& automatic = game().kind()->play().automatic_rule;
  if (!automatic) return;
  notes_.withdraw(automatic->announcement);
  const RuleSetting& rule = *find_setting(automatic->name)->rule;
  const std::string value = rule.value_in(game().rules());
  if (choices_.value(automatic->name) == "auto" &&
      value == automatic->value_for(*game().kind()->play().rules_in_force(game())) &&
      value != rule.value_in(*make_rules(game().kind())))
    notes_.add(Tone::plain, automatic->announcement);
}

int CurrentGame::chosen_elo(const Game& game) {
  if (choices_.value("elo") == "auto")
    return std::clamp(rating_from(history_.games(game.kind())).rounded(), kLowestElo, kHighestElo);
  if (choices_.has_elo()) return elo_values().parse("elo", choices_.value("elo"));
  constexpr int kLowestInRecords = 100;  // easy may lie below zero
  const Request level = {.level = choices_.level(), .skill = choices_.skill()};
  return std::max(rating_of(level, game.kind(), game.position()), kLowestInRecords);
}

void CurrentGame::set_up(const SavedGame& saved) {
  terms_ = saved.terms;
  engine_.set_game(saved.game,
                   choices_.has_computer() ? std::optional(opposite(terms_.player)) : std::nullopt);
}

int CurrentGame::moves_copied(Side side) const {
  const auto counter = game().kind()->play().moves_copied;
  return counter != nullptr ? counter(game(), side) : 0;
}

// The history comes first, so that no kill can leave a finished game out of it.
void CurrentGame::save() {
  if (is_over() && moves_copied(terms_.player) >= kCopiesWorthAWord) terms_.is_rated = false;
  keep_if_finished();
  is_saved_ = saves_.store_game(choices_, as_saved());
}

void CurrentGame::keep_if_finished() {
  if (is_over() && as_saved().has_been_played(terms_.given_plies)) history_.keep(as_saved());
}

bool CurrentGame::is_as_chosen(const Setting& setting) const {
  if (setting.rule != nullptr) {
    if (setting.game != game().kind()) return true;
    const RulesPtr rules = setting.game->play().rules_in_force(game());
    return setting.rule->value_in(*rules) == chosen_value(choices_, setting.name, *rules);
  }
  if (setting.name == "clock") return terms_.clock.name() == choices_.value("clock");
  const SavedGame wanted = new_game_for(choices_, player_started());
  if (setting.name == "colour") return wanted.terms.player == terms_.player;
  if (setting.name == "start") return (wanted.game.start().turn == wanted.terms.player) == player_started();
  return true;
}

}  // namespace cornerstone::play

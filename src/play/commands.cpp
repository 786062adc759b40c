// What a typed line does. dialogue.cpp has the other half of the class.
#include <array>
#include <utility>

#include "coach/phrases.h"
#include "coach/status.h"
#include "core/notation.h"
#include "play/dialogue.h"
#include "play/study.h"
#include "play/vocabulary.h"
#include "play/wording.h"

namespace cornerstone::play {

using namespace coach::phrases;
using coach::Phrase;

void Dialogue::execute(std::string_view line) {
  const std::vector<std::string_view> words = typed_words(line);
  const bool was_reading = !std::exchange(page_, {}).empty();
  board_has_changed_ = was_reading || words.empty();
  if (words.empty()) {
    if (hint_ && !was_reading) return play(*hint_);
    if (!was_reading) forget_marks();
    return;
  }
  const std::string command = english_for(words.front());
  const Words rest = Words(words).subspan(1);
  if (command == "hint") return give_hint(rest);
  if (command == "from") return start_from(rest);
  if (const Setting* const setting = find_setting(command)) return change(*setting, rest);
  if (!rest.empty() || !execute_plain_command(command)) enter(words);
}

bool Dialogue::execute_plain_command(std::string_view command) {
  if (command == "undo") {
    undo();
  } else if (command == "redo") {
    report_moves(current_.redo(), kRedone, kNothingToRedo);
  } else if (command == "new") {
    current_.start_new();
    begin_turn();
  } else if (command == "values") {
    give_values();
  } else if (command == "moves") {
    page_ = moves_page(game(), choices_.language());
  } else if (command == "review") {
    if (screen_.terminal().is_watched) show_waiting(kReviewing);
    page_ = lesson_from(current_, choices_.language()).page;
  } else if (command == "draw") {
    offer_draw();
  } else if (command == "resign") {
    if (is_still_on()) current_.concede({Concession::resignation, opposite(game().position().turn)});
    forget_marks();
  } else if (command == "help") {
    page_ = help_page(game().kind(), choices_.language());
  } else if (command == "quit") {
    wants_to_quit_ = true;
  } else {
    return false;
  }
  return true;
}

void Dialogue::undo() {
  if (!current_.reopen()) return report_moves(current_.undo(), kUndone, kNothingToUndo);
  notes_.add(Tone::plain, kGoesOn);
  begin_turn();
}

void Dialogue::report_moves(const std::vector<Move>& moves, const Phrase& done, const Phrase& none) {
  if (moves.empty()) return notes_.add(Tone::warning, none);
  std::vector<Move> choices = moves;
  std::erase(choices, Move::pass());
  notes_.add(Tone::plain, done, {moves_text(choices)});
  begin_turn();
}

void Dialogue::change(const Setting& setting, Words values) {
  const auto local = [&](std::string_view english) { return local_words(english, choices_.language()); };
  if (setting.game != nullptr && setting.game != game().kind()) {
    return notes_.add(
        Tone::warning,
        wrong_game_message(local(setting.name), setting.game, game().kind(), choices_.language()) + ".");
  }
  if (values.empty()) {
    return notes_.add(Tone::plain, kCurrentValue,
                      {local(setting.name), local(choices_.value(setting.name)), local(setting.values)});
  }
  const std::string old_save = choices_.save_name();
  try {
    choices_.choose(setting, text_spanning(values));
  } catch (const Error& error) {
    return notes_.add(Tone::warning, std::string(error.what()) + ".");
  }
  saves_.store_choices(choices_);
  const std::uint64_t games_begun = current_.games_begun();
  if (choices_.save_name() != old_save) current_.open();
  current_.apply_choices(std::array{&setting});
  forget_marks();
  if (current_.games_begun() == games_begun) return;
  begin_turn();
  was_over_ = current_.is_over();
}

void Dialogue::start_from(Words source) {
  if (source.empty())
    return notes_.add(Tone::plain,
                      local_words("from", choices_.language()) + ": " + notes_.say(kFromHelp) + ".");
  try {
    play::start_from(game_at(start_in(source), current_.rules_for_next_game(), random_, choices_.language()),
                     choices_, saves_, current_);
  } catch (const Error& error) {
    return notes_.add(Tone::warning, error.what());
  }
  begin_turn();
  was_over_ = current_.is_over();
}

void start_from(const Game& start, Choices& choices, Saves& saves, CurrentGame& current) {
  choices.set(*find_setting("game"), name_of(start.kind()));
  saves.store_choices(choices);
  if (current.games_begun() == 0 || current.game().kind() != start.kind()) current.open();
  current.start_from(start);
}

void Dialogue::give_hint(Words move) {
  if (!is_still_on()) return;
  const std::optional<Move> given = move.empty() ? std::nullopt : entry_.read(game(), move);
  if (!move.empty() && !given) return;
  const auto [hinted, sentence] = current_.hint(given);
  notes_.add(Tone::hint, sentence);
  entry_.forget();
  values_.clear();
  hint_ = hinted;
}

void Dialogue::give_values() {
  if (!is_still_on()) return;
  values_ = current_.move_values();
  board_has_changed_ = true;
}

void Dialogue::offer_draw() {
  if (!is_still_on()) return;
  if (choices_.has_computer() ? current_.computer_accepts_draw() : std::exchange(is_draw_offered_, true)) {
    current_.concede({Concession::agreement, std::nullopt});
    return forget_marks();
  }
  const std::string other = coach::side_name(opposite(game().position().turn), choices_.language());
  notes_.add(Tone::plain, choices_.has_computer() ? kDrawDeclined : kDrawOffered, {mover_name(), other});
}

void Dialogue::enter(Words words) {
  if (!is_still_on()) return;
  const std::optional<Square> was_chosen = entry_.chosen();
  if (const std::optional<Move> move = entry_.read_or_choose(game(), words)) return play(*move);
  if (entry_.chosen() == was_chosen) return;
  hint_.reset();
  board_has_changed_ = true;
}

bool Dialogue::is_still_on() {
  if (current_.is_over()) notes_.add(Tone::warning, kGameIsOver);
  return !current_.is_over();
}

}  // namespace cornerstone::play

// What a typed line does. dialogue.cpp has the other half of the class.
#include <array>
#include <utility>

#include "base/typed_name.h"
#include "coach/phrases.h"
#include "coach/status.h"
#include "core/notation.h"
#include "play/dialogue.h"
#include "play/quiz.h"
#include "play/stats.h"
#include "play/study.h"
#include "play/vocabulary.h"
#include "play/wording.h"
#include "records/record_file.h"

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
  if (puzzle_ != nullptr && execute_puzzle_command(command)) return;
  if (command == "save") return save_to(rest);
  if (command == "hint") return give_hint(rest);
  if (command == "from") return start_from(rest);
  if (const Setting* const setting = find_setting(command)) return change(*setting, rest);
  // People type "easy" or "reversi" alone.
  for (const Setting* const setting : {find_setting("level"), find_setting("game")}) {
    if (puzzle_ == nullptr && rest.empty() && setting->read(command) == command)
      return change(*setting, words);
  }
  if (!rest.empty() || !execute_plain_command(command)) enter(words);
}

// While a puzzle is played out, no other game can take its place.
bool Dialogue::execute_puzzle_command(std::string_view command) {
  const Setting* const setting = find_setting(command);
  if (command == "next" || command == "puzzles") {
    wants_next_puzzle_ = true;
  } else if (command == "again" || command == "new") {
    current_.start_from(*puzzle_);
    current_.stop_rating();
    notes_.take();
    begin_turn();
  } else if (command == "from" || (setting != nullptr && setting->scope < Scope::display)) {
    notes_.add(Tone::warning, kPlayingOut);
  } else {
    return false;
  }
  return true;
}

bool Dialogue::execute_plain_command(std::string_view command) {
  if (command == "undo") {
    undo();
  } else if (command == "redo") {
    report_moves(current_.redo(), kRedone, kNothingToRedo);
  } else if (command == "new") {
    current_.start_new();
    begin_turn();
  } else if (command == "values" || command == "book") {
    give_values(command == "book");
  } else if (command == "moves") {
    page_ = moves_page(game(), choices_.language());
  } else if (command == "review") {
    if (!game().moves().empty()) current_.stop_rating();
    if (screen_.terminal().is_watched) show_waiting(kReviewing);
    page_ = lesson_from(current_.as_saved(), choices_.language()).page;
  } else if (command == "stats") {
    if (screen_.terminal().is_watched) show_waiting(kReviewing);
    page_ = stats_page(history_, choices_, screen_.terminal());
  } else if (command == "puzzles") {
    give_puzzles();
  } else if (command == "draw") {
    offer_draw();
  } else if (command == "resign") {
    if (is_still_on()) current_.concede({Concession::resignation, opposite(game().position().turn)});
    forget_marks();
  } else if (command == "help") {
    page_ = help_page(game(), choices_.language());
  } else if (command == "settings") {
    page_ = settings_page(game().kind(), choices_.language());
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
  const auto tell_value = [&] {
    notes_.add(Tone::plain, kCurrentValue,
               {local(setting.name), local(choices_.value(setting.name)), local(setting.values)});
  };
  if (setting.game != nullptr && setting.game != game().kind()) {
    return notes_.add(
        Tone::warning,
        wrong_game_message(local(setting.name), setting.game, game().kind(), choices_.language()) + ".");
  }
  if (values.empty()) {
    if (setting.name == "elo")
      notes_.add(Tone::plain,
                 rating_sentence(rating_from(history_.games(game().kind())), choices_.language()));
    return tell_value();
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
  if (current_.games_begun() == games_begun) {
    if (notes_.pending().empty()) tell_value();
    return;
  }
  begin_turn();
  was_over_ = current_.is_over();
}

void Dialogue::start_from(Words source) {
  if (source.empty())
    return notes_.add(Tone::plain,
                      local_words("from", choices_.language()) + ": " + notes_.say(kFromHelp) + ".");
  try {
    play::start_from(start_in(source), choices_, saves_, current_);
  } catch (const Error& error) {
    return notes_.add(Tone::warning, error.what());
  }
  begin_turn();
  was_over_ = current_.is_over();
}

void start_from(const Start& start, Choices& choices, Saves& saves, CurrentGame& current) {
  const Game game = current.game_for(start);
  choices.set(*find_setting("game"), name_of(game.kind()));
  saves.store_choices(choices);
  if (current.games_begun() == 0 || current.game().kind() != game.kind()) current.open();
  current.start_from(game, repeatable(start));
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

void Dialogue::give_values(bool is_from_book) {
  if (!is_still_on()) return;
  values_ = is_from_book ? current_.book_moves() : current_.move_values();
  if (values_.empty()) notes_.add(Tone::plain, kNotInBook);
  board_has_changed_ = true;
}

void Dialogue::give_puzzles() {
  const auto began = console_.now();
  if (screen_.terminal().is_watched) show_waiting(kReviewing);
  ask_own_mistakes(game().kind(), history_, notes_, console_);
  turn_began_ += console_.now() - began;  // the board was out of sight
  forget_marks();
}

void Dialogue::save_to(Words file) {
  if (file.empty())
    return notes_.add(Tone::plain,
                      local_words("save", choices_.language()) + ": " + notes_.say(kSaveHelp) + ".");
  const std::string name = printable(unquoted(text_spanning(file)));
  SavedGame saved = current_.as_saved();
  saved.terms.next_start.reset();  // a file that is passed on should name none of the player's folders
  try {
    const std::filesystem::path path = typed_path(text_spanning(file));
    if (history_.folder().owns(path))
      throw Error(ErrorCode::bad_file, "play keeps its own files there; choose another place");
    records::save_record(path, record_of(saved), {}, [&](const std::string& note) {
      notes_.add(Tone::warning, name + ": " + note + ".");
    });
    notes_.add(Tone::plain, kSavedTo, {name});
  } catch (const Error& error) {
    notes_.add(Tone::warning, kCannotSave, {name, std::string_view(error.what())});
  }
}

void Dialogue::offer_draw() {
  if (!is_still_on()) return;
  const bool is_accepted =
      choices_.has_computer() ? current_.computer_accepts_draw() : std::exchange(is_draw_offered_, true);
  if (is_accepted || current_.has_repeated()) {
    // The computer may only have been waiting for a win.
    if (!is_accepted) current_.stop_rating();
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

// What is shown, and when. commands.cpp has the other half of the class.
#include "play/dialogue.h"

#include <chrono>
#include <thread>

#include "coach/diagram.h"
#include "coach/phrases.h"
#include "coach/status.h"
#include "core/notation.h"
#include "play/wording.h"

namespace cornerstone::play {

using namespace coach::phrases;

// Long enough to see one's own move before the answer to it.
constexpr std::chrono::milliseconds kTimeForAMove(500);

void Dialogue::run() {
  while (!wants_to_quit_) {
    play_until_a_choice();
    show();
    const std::optional<std::string> line = screen_.ask(prompt() + "> ");
    if (!line) break;
    if (line->size() > kMaxTypedBytes) {
      notes_.add(Tone::warning, kLineTooLong, {static_cast<int>(kMaxTypedBytes)});
    } else {
      obey(*line);
    }
  }
  if (table_.is_saved()) screen_.print({{notes_.say(kGoodbye)}});
}

Marks Dialogue::marks() const {
  Marks marks = {chosen_, hint_};
  for (const Move move : game().legal_moves()) {
    if (coach::is_placement(move) || move.from == chosen_) marks.dots |= bit(move.to);
  }
  return marks;
}

void Dialogue::show() {
  if (wants_help_) return screen_.show_page(help_page(game().kind(), choices_.language()));
  std::vector<Note> notes = notes_.take();
  if (!std::exchange(board_has_changed_, false) && !screen_.terminal().has_colour)
    return screen_.print(notes);
  for (Note& note : guidance(table_, choices_, marks())) notes.push_back(std::move(note));
  screen_.show(scene_for(table_, choices_, marks()), notes);
}

std::string Dialogue::mover_name() const {
  return coach::side_name(game().position().turn, choices_.language());
}

std::string Dialogue::prompt() const {
  if (wants_help_) return notes_.say(kPressEnter);
  if (game().is_over()) return notes_.say(kGameOverPrompt);
  const std::string whose = choices_.has_computer() ? notes_.say(kYourMove) : mover_name();
  return hint_ ? whose + " (" + notes_.say(kEnterPlaysHint, {move_text(*hint_)}) + ")" : whose;
}

void Dialogue::forget_marks() {
  chosen_.reset();
  hint_.reset();
  board_has_changed_ = true;
}

void Dialogue::play(Move move) {
  table_.play(move);
  forget_marks();
}

void Dialogue::play_until_a_choice() {
  while (!game().is_over() && (game().must_pass() || table_.is_computer(game().position().turn))) {
    const auto due = std::chrono::steady_clock::now() + kTimeForAMove;
    const bool is_watched = screen_.terminal().is_watched;
    if (is_watched) show_waiting();
    const Move move = game().must_pass() ? Move::pass() : table_.computer_move();
    if (is_watched) std::this_thread::sleep_until(due);
    if (move.is_pass()) {
      notes_.add(Tone::plain, kPassed, {mover_name()});
    } else {
      notes_.add(Tone::plain, kComputerPlayed, {route_text(game(), move)});
    }
    play(move);
  }
}

void Dialogue::show_waiting() {
  // A screen that is redrawn in place will lose these notes, so there they stay pending.
  std::vector<Note> notes = screen_.terminal().has_colour ? notes_.pending() : notes_.take();
  if (!game().must_pass()) notes.push_back({notes_.say(kThinking), Tone::quiet});
  screen_.show(scene_for(table_, choices_, {}), notes);
}

}  // namespace cornerstone::play

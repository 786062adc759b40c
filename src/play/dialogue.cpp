// What is shown, and when. commands.cpp has the other half of the class.
#include "play/dialogue.h"

#include <algorithm>
#include <chrono>
#include <thread>

#include "coach/diagram.h"
#include "coach/phrases.h"
#include "coach/status.h"
#include "core/notation.h"
#include "play/player_rating.h"
#include "play/study.h"
#include "play/wording.h"

namespace cornerstone::play {

using namespace coach::phrases;

// Long enough to see one's own move before the answer to it.
constexpr std::chrono::milliseconds kTimeForAMove(500);

bool Dialogue::run() {
  begin_turn();
  was_over_ = current_.is_over();
  while (!wants_to_quit_ && !wants_next_puzzle_) {
    play_until_a_choice();
    show();
    std::function<void()> meanwhile;
    if (current_.clock().is_on() && !current_.is_over()) meanwhile = [this] { watch_clock(); };
    const std::optional<std::string> line = screen_.ask(prompt() + "> ", meanwhile);
    if (!line) break;
    current_.check_time(used_ms());
    // What came too late is not obeyed, unless it is to leave.
    if (current_.is_over() && !was_over_ && english_for(trim(*line)) != "quit") {
      page_.clear();
      forget_marks();
      continue;
    }
    if (line->size() > kMaxTypedBytes) {
      notes_.add(Tone::warning, kLineTooLong, {static_cast<int>(kMaxTypedBytes)});
    } else {
      execute(*line);
    }
  }
  if (current_.is_saved()) screen_.print({{notes_.say(kGoodbye)}});
  return wants_next_puzzle_;
}

void Dialogue::watch_clock() {
  if (current_.is_over()) return;
  current_.check_time(used_ms());
  if (!current_.is_over()) return screen_.refresh(scene_for(current_, choices_, marks(), used_ms()));
  page_.clear();
  forget_marks();
  show();
  screen_.show_prompt(prompt() + "> ");
}

Marks Dialogue::marks() const {
  if (current_.is_over()) return {};
  Marks marks = entry_.marks(game());
  marks.hint = hint_;
  marks.labels = value_labels(game().kind(), values_, entry_.chosen());
  return marks;
}

void Dialogue::show() {
  if (!page_.empty()) return screen_.show_page(page_);
  const bool has_just_ended = !std::exchange(was_over_, current_.is_over()) && current_.is_over();
  const std::vector<Note> summary = has_just_ended ? closing_notes() : std::vector<Note>();
  if (board_has_changed_ && current_.has_repeated()) notes_.add(Tone::plain, kThirdTime);
  if (puzzle_ != nullptr && current_.is_over()) notes_.add(Tone::quiet, kPlayingOut);
  std::vector<Note> notes = notes_.take();
  if (!std::exchange(board_has_changed_, false) && !screen_.terminal().has_colour)
    return screen_.print(notes);
  if (!values_.empty()) notes.push_back(values_note(values_, entry_.chosen(), choices_.language()));
  for (Note& note : guidance(current_, choices_, marks())) notes.push_back(std::move(note));
  notes.insert(notes.end(), summary.begin(), summary.end());
  screen_.show(scene_for(current_, choices_, marks(), used_ms()), notes);
}

std::vector<Note> Dialogue::closing_notes() {
  std::vector<Note> notes;
  const SavedGame saved = current_.as_saved();
  const bool is_played = saved.has_been_played(saved.terms.given_plies);
  const bool is_own_game = is_played && saved.terms.has_computer();
  if (choices_.value("guide") == "on" && is_played) {
    if (screen_.terminal().is_watched) show_waiting(kReviewing);
    const Lesson lesson = lesson_from(saved, choices_.language());
    if (is_own_game) history_.keep_findings(saved, lesson.findings);
    notes = lesson.summary;
  }
  if (!is_own_game || puzzle_ != nullptr) return notes;
  // The history has the last word, since another window may have ended this game first.
  const std::vector<PastGame> games = history_.games(game().kind());
  const auto kept =
      std::ranges::find_if(games, [&](const PastGame& past) { return is_same_ending(past.saved, saved); });
  if (!saved.terms.is_rated || (kept != games.end() && !kept->saved.terms.is_rated)) {
    notes.push_back({notes_.say(kNotRated)});
  } else if (kept != games.end()) {
    notes.push_back({notes_.say(kRatingNow, {rating_from(games).rounded()})});
  }
  return notes;
}

std::string Dialogue::mover_name() const {
  return coach::side_name(game().position().turn, choices_.language());
}

std::string Dialogue::prompt() const {
  if (!page_.empty()) return notes_.say(kPressEnter);
  if (current_.is_over()) return notes_.say(kGameOverPrompt);
  const std::string whose = choices_.has_computer() ? notes_.say(kYourMove) : mover_name();
  return hint_ ? whose + " (" + notes_.say(kEnterPlaysHint, {move_text(*hint_)}) + ")" : whose;
}

void Dialogue::forget_marks() {
  entry_.forget();
  hint_.reset();
  values_.clear();
  board_has_changed_ = true;
}

void Dialogue::begin_turn() {
  forget_marks();
  is_draw_offered_ = false;
  turn_began_ = console_.now();
}

std::int64_t Dialogue::used_ms() const {
  return std::chrono::duration_cast<std::chrono::milliseconds>(console_.now() - turn_began_).count();
}

void Dialogue::play(Move move) {
  current_.play(move, used_ms());
  begin_turn();
}

void Dialogue::play_until_a_choice() {
  while (!current_.is_over() && (game().must_pass() || current_.is_computer(game().position().turn))) {
    const auto due = std::chrono::steady_clock::now() + kTimeForAMove;
    const bool is_watched = screen_.terminal().is_watched;
    if (is_watched) show_waiting(game().must_pass() ? coach::Phrase() : kThinking);
    const Move move = game().must_pass() ? Move::pass() : current_.computer_move();
    const std::int64_t used = used_ms();  // the wait below is on nobody's clock
    current_.check_time(used);
    if (current_.is_over()) return;
    if (is_watched) std::this_thread::sleep_until(due);
    if (move.is_pass()) {
      notes_.add(Tone::plain, kPassed, {mover_name()});
    } else {
      notes_.add(Tone::plain, kComputerPlayed, {route_text(game(), move)});
    }
    current_.play(move, used);
    begin_turn();
  }
}

void Dialogue::show_waiting(const coach::Phrase& why) {
  // A screen that is redrawn in place will lose these notes, so there they stay pending.
  std::vector<Note> notes = screen_.terminal().has_colour ? notes_.pending() : notes_.take();
  if (!why.en.empty()) notes.push_back({notes_.say(why), Tone::quiet});
  screen_.show(scene_for(current_, choices_, {}, 0), notes);
}

bool play_out(const Game& puzzle, coach::Language language, History& history, const Console& console) {
  Choices choices(language);
  choices.set(*find_setting("game"), name_of(puzzle.kind()));
  choices.set(*find_setting("level"), name_of(Level::expert));
  Notes notes(choices);
  StateFolder nowhere(std::nullopt, notes);
  Saves saves(nowhere, notes);
  CurrentGame current(choices, saves, history, notes, 0);
  current.start_from(puzzle);
  current.stop_rating();
  notes.take();
  notes.add(Tone::plain, kPlayingOut);
  return Dialogue(choices, saves, history, notes, current, console, &puzzle).run();
}

}  // namespace cornerstone::play

// The conversation with the player: show the board, read a line, do what it says, let the computer answer.
#pragma once

#include <chrono>
#include <optional>
#include <string>

#include "play/current_game.h"
#include "play/move_entry.h"
#include "play/screen.h"
#include "play/starts.h"

namespace cornerstone::play {

class Dialogue {
 public:
  // All must outlive it, and the game must be open. `puzzle` is the position that is being played out.
  Dialogue(Choices& choices, Saves& saves, History& history, Notes& notes, CurrentGame& current,
           const Console& console, const Game* puzzle = nullptr)
      : choices_(choices),
        saves_(saves),
        history_(history),
        notes_(notes),
        current_(current),
        console_(console),
        puzzle_(puzzle),
        screen_(console),
        entry_(notes) {}

  // Until `quit` or the end of the input, or until the player asks for the next puzzle, which it returns.
  bool run();

 private:
  const Game& game() const { return current_.game(); }
  Marks marks() const;
  void show();
  std::vector<Note> closing_notes();
  void watch_clock();
  std::string mover_name() const;
  std::string prompt() const;
  void forget_marks();
  // Another position is on the board, or the same one again, and its mover's time starts.
  void begin_turn();
  std::int64_t used_ms() const;

  void play_until_a_choice();
  void show_waiting(const coach::Phrase& why);

  void execute(std::string_view line);
  bool execute_puzzle_command(std::string_view command);
  bool execute_plain_command(std::string_view command);
  void undo();
  void report_moves(const std::vector<Move>& moves, const coach::Phrase& done, const coach::Phrase& none);
  void change(const Setting& setting, Words values);
  void start_from(Words source);
  void give_hint(Words move);
  void give_values(bool is_from_book);
  void give_puzzles();
  void save_to(Words file);
  void offer_draw();
  void enter(Words words);
  bool is_still_on();
  void play(Move move);

  Choices& choices_;
  Saves& saves_;
  History& history_;
  Notes& notes_;
  CurrentGame& current_;
  const Console& console_;
  const Game* puzzle_;
  Screen screen_;
  MoveEntry entry_;
  std::optional<Move> hint_;
  std::vector<Line> values_;  // of the position's moves, once they have been asked for
  std::vector<Note> page_;    // shown in place of the board until the next line
  std::chrono::steady_clock::time_point turn_began_;
  bool is_draw_offered_ = false;
  bool was_over_ = true;  // at the last screen
  bool board_has_changed_ = true;
  bool wants_to_quit_ = false;
  bool wants_next_puzzle_ = false;
};

// Opens the save of the start's kind of game, and puts the start in its place. Throws like `game_at`.
void start_from(const Start& start, Choices& choices, Saves& saves, CurrentGame& current);

// A game against the expert, which touches no save. Returns whether the player wants the next puzzle.
bool play_out(const Game& puzzle, coach::Language language, History& history, const Console& console);

}  // namespace cornerstone::play

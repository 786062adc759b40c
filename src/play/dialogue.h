// The conversation with the player: show the board, read a line, do what it says, let the computer answer.
#pragma once

#include <optional>
#include <string>

#include "play/screen.h"
#include "play/table.h"

namespace cornerstone::play {

class Dialogue {
 public:
  // All must outlive it, and the table must be open.
  Dialogue(Choices& choices, Saves& saves, Notes& notes, Table& table, const Console& console)
      : choices_(choices), saves_(saves), notes_(notes), table_(table), screen_(console) {}

  // Until `quit` or the end of the input.
  void run();

 private:
  const Game& game() const { return table_.game(); }
  Marks marks() const;
  void show();
  std::string mover_name() const;
  std::string prompt() const;
  void forget_marks();

  void play_until_a_choice();
  void show_waiting();

  void obey(std::string_view line);
  bool obey_plain_command(std::string_view command);
  void report_moves(const std::vector<Move>& moves, const coach::Phrase& done, const coach::Phrase& none);
  void change(const Setting& setting, Words values);
  void give_hint(Words move);
  void enter(Words words);
  void choose_man(Square square);
  std::optional<Move> read_move(Words words);
  bool is_still_on();
  void play(Move move);

  Choices& choices_;
  Saves& saves_;
  Notes& notes_;
  Table& table_;
  Screen screen_;
  std::optional<Square> chosen_;
  std::optional<Move> hint_;
  bool board_has_changed_ = true;
  bool wants_help_ = false;
  bool wants_to_quit_ = false;
};

}  // namespace cornerstone::play

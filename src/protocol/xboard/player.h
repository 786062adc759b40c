// The engine's part in an XBoard game. XBoard does not ask for each move: it says which side the engine
// plays, and the engine thinks, ponders or analyses unprompted.
#pragma once

#include <atomic>
#include <optional>

#include "base/stopwatch.h"
#include "protocol/dialect.h"
#include "protocol/xboard/time_control.h"

namespace cornerstone::protocol::xboard {

class Player : public Context {
 public:
  explicit Player(const Context& context) : Context(context) {}

  TimeControl time_control;
  std::optional<Side> side;  // empty in force mode
  bool is_analysing = false;
  bool is_position_known = true;  // otherwise the host believes in another position than ours
  bool faces_human = true;
  std::atomic<bool> shows_thinking = false;

  // Drops whatever search is running. Call it before changing the game or the side.
  void halt();
  // Declares the result, or starts to think if it is the engine's turn.
  void proceed();
  // Starts analysis that is wanted and not running.
  void keep_analysing();
  // The move must be legal.
  void take_move(Move move);
  // Whether the engine is playing, and by the expert's judgement stands no better. It ends pondering.
  bool accepts_draw();

  bool is_thinking() const { return engine.background().is_active() && !engine.background().is_open_ended(); }
  bool is_pondering() const { return expected_ && engine.background().is_open_ended(); }

 private:
  Request request_at(std::size_t ply);
  OnReport thinking_printer();
  void play_expected_move();
  void answer(const Report& report);
  void ponder(Move expected);
  void advise_human();

  // The opponent's move that is pondered on. Playing a move ends any search, so after a hit it waits here.
  std::optional<Move> expected_;
  bool is_hit_ = false;
  bool is_analysis_due_ = false;
  Stopwatch on_move_;
};

}  // namespace cornerstone::protocol::xboard

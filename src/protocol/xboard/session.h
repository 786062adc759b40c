// XBoard's commands. Each is given the words after its name.
#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/square.h"
#include "protocol/gui_options.h"
#include "protocol/sentences.h"
#include "protocol/xboard/player.h"
#include "protocol/xboard/wording.h"

namespace cornerstone::protocol::xboard {

class Session : public Player {
 public:
  using Player::Player;

  void ignore(Words /*arguments*/) {}
  void protover(Words /*arguments*/) { output.line(features(engine)); }
  void ping(Words arguments) { output.line("pong " + printable(arguments.front())); }
  void computer(Words /*arguments*/) { faces_human = false; }
  void post(Words /*arguments*/) { shows_thinking = true; }
  void nopost(Words /*arguments*/) { shows_thinking = false; }
  void book(Words /*arguments*/) {
    require_known_position();
    output.line(book_lines(engine));
  }

  void hard(Words /*arguments*/) { engine.set(&EngineSettings::ponder, true); }
  void easy(Words /*arguments*/) {
    engine.set(&EngineSettings::ponder, false);
    if (is_pondering()) halt();
  }

  void level(Words arguments) { time_control.set_level(arguments, engine.game().moves().size()); }
  void move_time(Words arguments) { time_control.set_move_time(arguments.front()); }
  void depth(Words arguments) { time_control.set_depth(arguments.front()); }
  void time_left(Words arguments) { time_control.set_time_left(arguments.front()); }

  void new_game(Words /*arguments*/) {
    start_game("");
    engine.clear_hash();
    time_control.start_game();
    side = Side::black;
    faces_human = true;
  }

  void variant(Words arguments) {
    start_game(parse_variant(engine.game().kind(), arguments.front()).settings);
    output.line(variant_lines(engine.game().start()));
    drawn_in_game_ = engine.games_begun();
  }

  void setboard(Words arguments) {
    const Game& game = engine.game();
    const Position position = parse_fen(game.rules(), text_spanning(arguments));
    // XBoard loads a file without waiting for the answer to `variant`, which then replaces it on the screen.
    const bool is_hidden =
        drawn_in_game_ == engine.games_begun() && game.moves().empty() && position != game.start();
    if (is_hidden && position.turn == Side::white) output.line(redraw_lines(position));
    set_up(Game(game.shared_rules(), position));
    if (const std::string doubt = hosting_of(game.kind()).doubt_about(game); !doubt.empty())
      output.line(popup_line("Warning: " + doubt + "."));
  }

  void note_refused_position() {
    halt();
    is_position_known = false;
  }

  void force(Words /*arguments*/) {
    halt();
    side.reset();
  }
  void go(Words /*arguments*/) {
    play_as(true);
    proceed();
  }
  void playother(Words /*arguments*/) { play_as(false); }

  void result(Words arguments) {
    force({});
    if (std::ranges::count(arguments, "adjudication:") == 0) return;
    output.line(
        "telluser XBoard has applied a rule of chess. Start it with cornerstone-xboard, or with -xlegal "
        "-ruleMoves 0 -repeatsToDraw 0.");
  }

  void usermove(Words arguments) {
    require_known_position();
    take_move(engine.game().parse_move(arguments.front() == "@@@@" ? "pass" : arguments.front()));
  }

  void draw(Words /*arguments*/) {
    if (accepts_draw()) output.line("offer draw");
  }

  void undo(Words /*arguments*/) {
    halt();
    engine.undo(1);
  }
  void remove(Words /*arguments*/) {
    halt();
    engine.undo(2);
  }

  // Never refused, or XBoard would offer no more analysis.
  void analyze(Words /*arguments*/) {
    force({});
    is_analysing = true;
  }

  void leave_analysis(Words /*arguments*/) {
    if (std::exchange(is_analysing, false)) force({});
  }

  void hint(Words /*arguments*/) {
    require_known_position();
    const Hint given = engine.hint();
    output.line(
        fmt::format("Hint: {}\n{}", move_name(given.move()), popup_line(hint_sentence(engine, given))));
  }

  // With no answer, XBoard still lets the user queue a move while the engine thinks.
  void lift(Words arguments) {
    const std::optional<Square> square = parse_square(arguments.front());
    if (square && !is_thinking()) output.line(highlight_line(engine.game(), *square));
  }

  void option(Words arguments) {
    const auto [name, value] = split_once(text_spanning(arguments), '=');
    halt();
    const Game on_screen = engine.game();
    const std::uint64_t games_begun = engine.games_begun();
    set_gui_option(engine, trim(name), trim(value));
    if (engine.games_begun() == games_begun) return;
    // The start has changed, but XBoard goes on showing the old game.
    engine.set_single_game(on_screen);
    if (drawn_in_game_) output.line("telluser This takes effect with File > New Game.");
  }

 private:
  void start_game(std::string_view variant_settings) {
    const GameKind kind = engine.game().kind();
    const std::string settings = fmt::format("{} {}", xboard_hosting_of(kind).white_first, variant_settings);
    set_up(Game(engine.rules(kind)->with(split_words(settings))));
  }

  void set_up(const Game& game) {
    halt();
    engine.set_single_game(game);
    is_position_known = true;
  }

  void play_as(bool side_to_move) {
    require_known_position();
    halt();
    is_analysing = false;
    side = side_to_move ? engine.game().position().turn : opposite(engine.game().position().turn);
  }

  void require_known_position() const {
    if (!is_position_known)
      throw Error(ErrorCode::bad_position, "the last position was refused; correct it or start a new game");
  }

  std::optional<std::uint64_t> drawn_in_game_;  // the game whose start `variant` last sent
};

}  // namespace cornerstone::protocol::xboard

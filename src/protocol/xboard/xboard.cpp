#include "protocol/xboard/xboard.h"

#include <fmt/format.h>

#include <array>

#include "base/square.h"
#include "protocol/command_table.h"
#include "protocol/gui_options.h"
#include "protocol/xboard/player.h"
#include "protocol/xboard/wording.h"

namespace cornerstone::protocol {
namespace xboard {
namespace {

class Session : public Player {
 public:
  using Player::Player;

  void ignore(Words /*arguments*/) {}
  void protover(Words /*arguments*/) { output.line(features(engine)); }
  void ping(Words arguments) { output.line("pong " + printable(arguments.front())); }
  void computer(Words /*arguments*/) { faces_human = false; }
  void post(Words /*arguments*/) { shows_thinking = true; }
  void nopost(Words /*arguments*/) { shows_thinking = false; }
  void book(Words /*arguments*/) { output.line(" There is no opening book.\n"); }

  void hard(Words /*arguments*/) { engine.preferences().ponder = true; }
  void easy(Words /*arguments*/) {
    engine.preferences().ponder = false;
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
    const std::string name = to_lower(arguments.front());
    if (name != "ugolki" && name != "ugolki12") {
      throw Error(ErrorCode::bad_argument,
                  "there is no variant " + in_quotes(name) + "; use ugolki or ugolki12");
    }
    start_game(name == "ugolki" ? "" : "12");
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
    set_up(position);
  }

  void note_refused_position() { halt(), is_position_known = false; }

  void force(Words /*arguments*/) { halt(), side.reset(); }
  void go(Words /*arguments*/) { play_as(true), proceed(); }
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

  void undo(Words /*arguments*/) { halt(), engine.undo(1); }
  void remove(Words /*arguments*/) { halt(), engine.undo(2); }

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
    output.line(fmt::format("Hint: {}\ntelluser {}", move_name(given.move), given.sentence));
  }

  // With no answer, XBoard still lets the user queue a move while the engine thinks.
  void lift(Words arguments) {
    const std::optional<Square> square = parse_square(arguments.front());
    if (square && !is_thinking()) output.line(highlight_line(engine.game(), *square));
  }

  void option(Words arguments) {
    const std::string_view text = text_spanning(arguments);
    const std::size_t equals = std::min(text.find('='), text.size());
    halt();
    const Game on_screen = engine.game();
    const std::uint64_t games_begun = engine.games_begun();
    set_gui_option(engine, trim(text.substr(0, equals)),
                   trim(text.substr(std::min(equals + 1, text.size()))));
    if (engine.games_begun() == games_begun) return;
    // The start has changed, but XBoard goes on showing the old game.
    engine.set_game(on_screen.replayed_under(engine.game().shared_rules()));
    if (drawn_in_game_) output.line("telluser This takes effect with File > New Game.");
  }

 private:
  // XBoard's games always begin with White.
  void start_game(std::string_view army) {
    set_up(engine.game().rules().with(split_words(fmt::format("first white {}", army)))->start());
  }

  void set_up(const Position& position) {
    halt();
    engine.set_game(Game(engine.game().shared_rules(), position));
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

using enum Timing;

// The commands end pondering and analysis themselves, so none is `in_turn`.
// clang-format off
constexpr Command<void (Session::*)(Words)> kCommands[] = {
    {"usermove",  &Session::usermove,       reads_only, 1, 1,         "MOVE"},
    {"go",        &Session::go,             reads_only, 0, 0},
    {"playother", &Session::playother,      reads_only, 0, 0},
    {"undo",      &Session::undo,           reads_only, 0, 0},
    {"remove",    &Session::remove,         reads_only, 0, 0},
    {"setboard",  &Session::setboard,       reads_only, 1, kAnyCount, "FEN"},
    {"variant",   &Session::variant,        reads_only, 1, 1,         "ugolki|ugolki12"},
    {"analyze",   &Session::analyze,        reads_only, 0, 0},
    {"hint",      &Session::hint,           reads_only, 0, 0},
    {"option",    &Session::option,         reads_only, 1, kAnyCount, "NAME[=VALUE]"},
    {"ping",      &Session::ping,           reads_only, 1, 1,         "N"},
    {"?",         &Session::ignore,         interrupts, 0, 0},
    {"quit",      &Session::ignore,         quits,      0, kAnyCount},
    {"new",       &Session::new_game,       at_once,    0, 0},
    {"force",     &Session::force,          at_once,    0, 0},
    {"result",    &Session::result,         at_once,    0, kAnyCount},
    {"exit",      &Session::leave_analysis, at_once,    0, 0},
    {"level",     &Session::level,          at_once,    3, 3,         "MOVES MINUTES[:SECONDS] INCREMENT"},
    {"st",        &Session::move_time,      at_once,    1, 1,         "SECONDS"},
    {"sd",        &Session::depth,          at_once,    1, 1,         "DEPTH"},
    {"time",      &Session::time_left,      at_once,    1, 1,         "CENTISECONDS"},
    {"hard",      &Session::hard,           at_once,    0, 0},
    {"easy",      &Session::easy,           at_once,    0, 0},
    {"post",      &Session::post,           at_once,    0, 0},
    {"nopost",    &Session::nopost,         at_once,    0, 0},
    {"computer",  &Session::computer,       at_once,    0, 0},
    {"lift",      &Session::lift,           at_once,    1, 1,         "SQUARE"},
    {"bk",        &Session::book,           at_once,    0, 0},
    {"protover",  &Session::protover,       at_once,    0, 1,         "N"},
};
// clang-format on

bool is_ignored(std::string_view word) {
  constexpr std::array<std::string_view, 12> kWords = {"xboard", "accepted", "rejected", "random",
                                                       "otim",   "put",      "hover",    "draw",
                                                       "name",   "rating",   "ics",      "."};
  return std::ranges::count(kWords, to_lower(word)) > 0;
}

// Hosts of protocol 1, and people, leave out `usermove`.
bool is_bare_move(Words words) {
  return words.size() == 1 && (parse_square(words[0].substr(0, 2)) || words[0] == "@@@@");
}

class XBoard final : public Dialect {
 public:
  explicit XBoard(const Context& context) : session_(context) { session_.new_game({}); }

  Timing timing_of(Words words) const override {
    return is_ignored(words.front()) ? at_once : timing_in(kCommands, words.front());
  }

  void execute(Words words) override {
    if (is_bare_move(words)) {
      session_.usermove(words);
    } else if (!is_ignored(words.front())) {
      (session_.*command_for(kCommands, words).run)(words.subspan(1));
    }
    if (timing_of(words) != quits) session_.keep_analysing();
  }

  // XBoard hides an `Error` line, and reads meanings into its words, so the reason has a line of its own.
  void refuse(Words words, const Error& error) override {
    const std::string name = to_lower(words.front());
    const bool is_unknown = error.code() == ErrorCode::unknown_command;
    if (name == "setboard") session_.note_refused_position();
    if (is_bare_move(words) || (name == "usermove" && words.size() == 2)) {
      session_.output.line("Illegal move: " + printable(words.back()));
    } else if (name != "setboard") {
      session_.output.line(
          fmt::format("Error ({}): {}", join(split(name_of(error.code()), '-')), printable(words.front())));
    }
    if (!is_unknown) {
      session_.output.line(
          fmt::format("tellusererror {}{}", name == "setboard" ? "Illegal position: " : "", error.what()));
    }
    session_.keep_analysing();
  }

 private:
  Session session_;
};

}  // namespace
}  // namespace xboard

std::unique_ptr<Dialect> make_xboard(const Context& context) {
  return std::make_unique<xboard::XBoard>(context);
}

}  // namespace cornerstone::protocol

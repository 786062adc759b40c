#include "protocol/xboard/xboard.h"

#include <fmt/format.h>

#include <array>

#include "base/square.h"
#include "protocol/command_table.h"
#include "protocol/xboard/session.h"

namespace cornerstone::protocol {
namespace xboard {
namespace {

std::string variant_choices(GameKind game) { return variant_names(game, "|"); }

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
    {"variant",   &Session::variant,        reads_only, 1, 1,         variant_choices},
    {"analyze",   &Session::analyze,        reads_only, 0, 0},
    {"draw",      &Session::draw,           reads_only, 0, kAnyCount},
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
  constexpr std::array<std::string_view, 11> kWords = {
      "xboard", "accepted", "rejected", "random", "otim", "put", "hover", "name", "rating", "ics", "."};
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
      const auto& command = command_for(kCommands, words, session_.engine.game().kind());
      (session_.*command.run)(words.subspan(1));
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

#include "protocol/gtp/gtp.h"

#include <fmt/format.h>

#include "base/version.h"
#include "protocol/command_table.h"
#include "protocol/gtp/commands.h"

namespace cornerstone::protocol {
namespace gtp {

void Session::reply(std::string_view text) const {
  output.line(fmt::format("={}{}{}\n", id, text.empty() || text.front() == '\n' ? "" : " ", text));
}

namespace {

Reply list_commands(Session& session, Words arguments);
Reply known_command(Session& session, Words arguments);

std::string game_name(GameKind game) { return std::string(game->properties.gtp_name); }
Reply game_id(Session& session, Words /*arguments*/) { return game_name(session.kind()); }

using enum Timing;

// clang-format off
constexpr Command<Reply (*)(Session&, Words)> kCommands[] = {
    {"protocol_version",         [](Session&, Words) -> Reply { return "2"; },                        in_turn, 0, 0},
    {"name",                     [](Session&, Words) -> Reply { return std::string(kProgramName); },  in_turn, 0, 0},
    {"version",                  [](Session&, Words) -> Reply { return std::string(version()); },     in_turn, 0, 0},
    {"list_games",               game_id,                                                             in_turn, 0, 0},
    {"gogui-rules_game_id",      game_id,                                                             in_turn, 0, 0},
    {"gogui-rules_board_size",   [](Session&, Words) -> Reply { return "8"; },                        in_turn, 0, 0},
    {"quit",                     [](Session&, Words) -> Reply { return ""; },                         quits,   0, 0},
    {"list_commands",            list_commands,      in_turn, 0, 0},
    {"known_command",            known_command,      in_turn, 1, 1,         "NAME"},
    {"set_game",                 set_game,           in_turn, 1, kAnyCount, game_name},
    {"boardsize",                boardsize,          in_turn, 1, 1,         "8"},
    {"clear_board",              clear_board,        in_turn, 0, 0},
    {"komi",                     komi,               in_turn, 1, 1,         "NUMBER"},
    {"loadsgf",                  loadsgf,            in_turn, 1, 2,         "FILE [MOVE_NUMBER]"},
    {"play",                     play,               in_turn, 2, 2,         "COLOUR SQUARE|pass"},
    {"genmove",                  genmove,            in_turn, 1, 1,         "COLOUR"},
    {"reg_genmove",              reg_genmove,        in_turn, 1, 1,         "COLOUR"},
    {"undo",                     undo,               in_turn, 0, 0},
    {"showboard",                showboard,          in_turn, 0, 0},
    {"final_score",              final_score,        in_turn, 0, 0},
    {"time_settings",            time_settings,      in_turn, 3, 3,         "MAIN_SECONDS PERIOD_SECONDS PERIOD_MOVES"},
    {"time_left",                time_left,          in_turn, 3, 3,         "COLOUR SECONDS MOVES"},
    {"gogui-rules_board",        rules_board,        in_turn, 0, 0},
    {"gogui-rules_legal_moves",  rules_legal_moves,  in_turn, 0, 0},
    {"gogui-rules_side_to_move", rules_side_to_move, in_turn, 0, 0},
    {"gogui-rules_final_result", rules_final_result, in_turn, 0, 0},
    {"gogui-setup",              setup,              in_turn, 2, kAnyCount, "COLOUR SQUARE..."},
    {"gogui-setup_player",       setup_player,       in_turn, 1, 1,         "COLOUR"},
    {"gogui-analyze_commands",   analyze_commands,   in_turn, 0, 0},
    {"cornerstone-option",       option,             in_turn, 0, kAnyCount, "[NAME VALUE]"},
    {"cornerstone-position",     position,           in_turn, 0, 2,         "[CELLS SIDE]"},
    {"cornerstone-hint",         hint,               in_turn, 0, 1,         "[SQUARE]"},
    {"cornerstone-analyze",      analyze,            in_turn, 0, 2,         "[LINES [DEPTH]]"},
};
// clang-format on

Reply list_commands(Session& /*session*/, Words /*arguments*/) {
  std::vector<std::string_view> names;
  for (const auto& command : kCommands) names.push_back(command.name);
  return join(names, "\n");
}

Reply known_command(Session& /*session*/, Words arguments) {
  return find_command(kCommands, arguments.front()) != nullptr ? "true" : "false";
}

bool is_id(std::string_view word) { return std::ranges::all_of(word, is_digit); }

bool is_dropped(char c) { return (static_cast<unsigned char>(c) < ' ' && c != '\t') || c == '\x7f'; }

// A line without its control characters and its comment, which may start anywhere.
struct Parts {
  explicit Parts(Words line) : text(split_once(text_spanning(line), '#').first) {
    std::erase_if(text, is_dropped);
    words = split_words(text);
    if (!words.empty() && is_id(words.front())) {
      id = words.front();
      words.erase(words.begin());
    }
    if (words.empty()) words.emplace_back();
  }
  Parts(const Parts&) = delete;
  Parts& operator=(const Parts&) = delete;

  bool is_blank() const { return id.empty() && words.front().empty(); }

  std::string text;  // the others are views into it
  std::string_view id;
  std::vector<std::string_view> words;
};

std::string failure_text(const Error& error) {
  if (dynamic_cast<const Failure*>(&error) != nullptr) return error.what();
  switch (error.code()) {
    case ErrorCode::unknown_command:
      return "unknown command";
    case ErrorCode::bad_argument:
      return fmt::format("syntax error: {}", error.what());
    case ErrorCode::bad_file:
      return fmt::format("cannot load file: {}", error.what());
    default:
      return error.what();
  }
}

class Gtp final : public Dialect {
 public:
  explicit Gtp(const Context& context) : session_{context} {}

  Timing timing_of(Words line) const override { return timing_in(kCommands, Parts(line).words.front()); }

  void execute(Words line) override {
    const Parts parts(line);
    if (parts.is_blank()) return;
    session_.id = parts.id;
    const auto& command = command_for(kCommands, parts.words, session_.kind());
    const Reply reply = command.run(session_, Words(parts.words).subspan(1));
    if (reply) session_.reply(*reply);
  }

  void refuse(Words line, const Error& error) override {
    // A line that is too long has not been executed, so its id is still unread.
    if (error.code() == ErrorCode::too_long) session_.id = Parts(line).id;
    session_.output.line(fmt::format("?{} {}\n", session_.id, failure_text(error)));
  }

 private:
  Session session_;
};

}  // namespace
}  // namespace gtp

bool is_gtp_command(Words line) {
  const gtp::Parts parts(line);
  return !parts.id.empty() || find_command(gtp::kCommands, parts.words.front()) != nullptr;
}

std::unique_ptr<Dialect> make_gtp(const Context& context) { return std::make_unique<gtp::Gtp>(context); }

}  // namespace cornerstone::protocol

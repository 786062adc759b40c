#include "protocol/uci/uci.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "core/notation.h"
#include "protocol/command_table.h"
#include "protocol/sentences.h"
#include "protocol/uci/commands.h"

namespace cornerstone::protocol {
namespace uci {

void reply_with_moves(const Context& context, std::string_view word, std::span<const Move> list) {
  context.output.line(fmt::format("{}{}{}", word, list.empty() ? "" : " ", moves_text(list)));
}

void warn_of_unused_net(const Context& context) {
  if (context.engine.has_unused_weights())
    context.output.line(
        "info string warning: EvalFile is for another game or army, so the built-in net plays");
}

void warn_of_unused_book(const Context& context) {
  if (const std::string warning = warning_of_unused_book(context.engine); !warning.empty())
    context.output.line("info string warning: " + warning);
}

namespace {

struct Row : Command<void (*)(const Context&, Words)> {
  std::string_view summary;
};

void nothing(const Context& /*context*/, Words /*arguments*/) {}
void is_ready(const Context& context, Words /*arguments*/) { context.output.line("readyok"); }
void ponder_hit(const Context& context, Words /*arguments*/) { context.engine.background().ponder_hit(); }
void help(const Context& context, Words arguments);

std::string game_choices(GameKind /*current*/) { return game_names("|"); }

using enum Timing;

// clang-format off
constexpr Row kCommands[] = {
    {{"uci",        identify_uci, reads_only, 0, 0,         ""}, "name the engine and list its options"},
    {{"ugi",        identify_ugi, reads_only, 0, 0,         ""}, "the same, for UGI"},
    {{"isready",    is_ready,     at_once,    0, 0,         ""}, "answer readyok"},
    {{"setoption",  set_option,   in_turn,    2, kAnyCount, "name N [value V]"}, "set an option"},
    {{"ucinewgame", new_game,     in_turn,    0, 0,         ""}, "start a new game"},
    {{"uginewgame", new_game,     in_turn,    0, 0,         ""}, "the same, for UGI"},
    {{"position",   position,     in_turn,    1, kAnyCount, "startpos|fen F [moves M...]"}, "set up a position"},
    {{"go",         go,           in_turn,    0, kAnyCount, "[level L] [skill N] [elo N] [depth D] [nodes N] [movetime MS] "
                                                            "[wtime btime winc binc movestogo] [infinite] [ponder] [searchmoves M...] [play] [wld]"}, "search"},
    {{"stop",       nothing,      interrupts, 0, kAnyCount, ""}, "end a search, or other long work"},
    {{"ponderhit",  ponder_hit,   at_once,    0, 0,         ""}, "turn pondering into a normal search"},
    {{"game",       game,         in_turn,    1, 1,         game_choices}, "start a new game of that kind"},
    {{"rules",      rules,        in_turn,    0, kAnyCount, "[SETTING...]"}, "change or show the rules"},
    {{"move",       move,         in_turn,    1, kAnyCount, "M|hint"}, "play a move, or the hint"},
    {{"undo",       undo,         in_turn,    0, 1,         "[N]"}, "go back to your last choice, or N plies"},
    {{"redo",       redo,         in_turn,    0, 0,         ""}, "replay what undo took back"},
    {{"hint",       hint,         reads_only, 0, 7,         "[M] [depth D] [nodes N] [movetime MS]"}, "explain the best move, or judge M"},
    {{"explain",    explain,      reads_only, 0, 7,         "[M] [depth D] [nodes N] [movetime MS]"}, "the same, as JSON"},
    {{"values",     values,       reads_only, 0, 6,         "[depth D] [nodes N] [movetime MS]"}, "score every move, as JSON"},
    {{"review",     review_game,  reads_only, 0, 8,         "[depth D] [nodes N] [movetime MS] [exact N]"}, "judge the game's moves, as JSON"},
    {{"eval",       eval,         reads_only, 0, 0,         ""}, "give the net's score, with no search"},
    {{"moves",      moves,        reads_only, 0, 1,         "[SQUARE]"}, "list the legal moves, or one man's"},
    {{"path",       path,         reads_only, 1, 1,         "M"}, "list the squares that a move touches"},
    {{"history",    history,      reads_only, 0, 0,         ""}, "list the moves played"},
    {{"fen",        fen,          reads_only, 0, 0,         ""}, "give the position as text"},
    {{"board",      board,        reads_only, 0, 0,         ""}, "draw the board"},
    {{"status",     status,       reads_only, 0, 0,         ""}, "give the turn, the score and the result"},
    {{"state",      state,        reads_only, 0, 0,         ""}, "give all that a front end needs, as JSON"},
    {{"opening",    opening,      reads_only, 0, 0,         ""}, "name the opening"},
    {{"book",       book,         reads_only, 0, 0,         ""}, "list the book's moves and their values"},
    {{"perft",      perft,        reads_only, 1, 1,         "D"}, "count the lines of D plies"},
    {{"save",       save,         reads_only, 1, kAnyCount, "FILE"}, "write the game as PGN"},
    {{"load",       load,         in_turn,    1, kAnyCount, "FILE [N]"}, "read a game from a record"},
    {{"export",     export_record, reads_only, 1, 1,        "pgn|ggf|sgf|moves"}, "give the game as a JSON string"},
    {{"import",     import_record, in_turn,   1, kAnyCount, "TEXT"}, "read a game from a JSON string"},
    {{"query",      query,        reads_only, 1, 1,         "p1turn|gameover|result"}, "answer as UGI does"},
    {{"debug",      nothing,      at_once,    0, 1,         "[on|off]"}, "accepted for UCI, and ignored"},
    {{"help",       help,         reads_only, 0, kAnyCount, ""}, "list the commands"},
    {{"quit",       nothing,      quits,      0, kAnyCount, ""}, "exit"},
};
// clang-format on

void help(const Context& context, Words /*arguments*/) {
  // Indented, so that no line can be taken for a reply.
  for (const Row& row : kCommands) {
    const std::string call = fmt::format("{} {}", row.name, row.usage.text_for(context.engine.game().kind()));
    context.output.line(fmt::format("  {:<38} - {}", call, row.summary));
  }
  context.output.line("helpok");
}

class Uci final : public Dialect {
 public:
  explicit Uci(const Context& context) : context_(context) {}

  Timing timing_of(Words words) const override {
    const bool only_shows_rules = words.size() == 1 && same_ignoring_case(words.front(), "rules");
    return only_shows_rules ? reads_only : timing_in(kCommands, words.front());
  }

  void execute(Words words) override {
    const Row* command = find_command(kCommands, words.front());
    if (command == nullptr) {
      throw Error(ErrorCode::unknown_command,
                  in_quotes(words.front()) + " is not a command; help lists them");
    }
    const Words arguments = words.subspan(1);
    command->check_count(arguments, context_.engine.game().kind());
    static constexpr std::array kNeedingPosition = {go, move, hint, explain, values, review_game, eval};
    const bool plays_on = std::ranges::count(kNeedingPosition, command->run) > 0;
    if (plays_on && position_refused_in_game_ == context_.engine.games_begun()) {
      throw Error(ErrorCode::bad_position,
                  "the last position was refused; send a valid one or start a new game");
    }
    command->run(context_, arguments);
  }

  void refuse(Words words, const Error& error) override {
    context_.output.line(fmt::format("error {}: {}", name_of(error.code()), error.what()));
    if (same_ignoring_case(words.front(), "go")) context_.output.line("bestmove (none)");
    if (same_ignoring_case(words.front(), "position"))
      position_refused_in_game_ = context_.engine.games_begun();
  }

 private:
  Context context_;
  // The host believes in another position than ours, so playing on would give it wrong moves.
  std::optional<std::uint64_t> position_refused_in_game_;
};

}  // namespace
}  // namespace uci

bool is_uci_command(Words line) { return find_command(uci::kCommands, line.front()) != nullptr; }

std::unique_ptr<Dialect> make_uci(const Context& context) { return std::make_unique<uci::Uci>(context); }

}  // namespace cornerstone::protocol

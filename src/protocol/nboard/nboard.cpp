#include "protocol/nboard/nboard.h"

#include <fmt/format.h>

#include "base/version.h"
#include "core/notation.h"
#include "engine/options.h"
#include "protocol/command_table.h"
#include "protocol/durations.h"
#include "protocol/nboard/clocks.h"
#include "records/reader.h"

namespace cornerstone::protocol {
namespace nboard {
namespace {

// "F5D6PA": a line has no spaces.
std::string joined_moves(std::span<const Move> moves) {
  std::string text;
  for (const Move move : moves) text += move.is_pass() ? "PA" : to_upper(move_text(move));
  return text;
}

std::string discs(int centi) { return fmt::format("{:.2f}", centi / 100.0); }

std::string hint_line(const Report& report, const Line& line) {
  return fmt::format("{} {} {} 0 {}", report.is_from_book ? "book" : "search", joined_moves(line.moves),
                     discs(line.score.centi), line.score.exact ? "100%" : std::to_string(report.depth));
}

class Session : public Context {
 public:
  explicit Session(const Context& context) : Context(context) {}

  void greet(Words /*arguments*/) { output.line(fmt::format("set myname {}", kProgramName)); }
  void ping(Words arguments) { output.line("pong " + printable(arguments.front())); }
  void ignore(Words /*arguments*/) {}

  // The book counts a draw as zero, whatever the contempt.
  void set(Words arguments) {
    const std::string name = to_lower(arguments.front());
    const std::string_view value = text_spanning(arguments.subspan(1));
    if (name == "game") return set_game(value);
    if (name == "depth") {
      depth_ = integer_in_range("depth", value, 1, kMaxDepth);
    } else if (name != "contempt") {
      throw Error(ErrorCode::unknown_command, in_quotes(name) + " cannot be set");
    }
  }

  void move(Words arguments) {
    require_known_game();
    const std::vector<std::string_view> parts = split(arguments.front(), '/');
    const std::int64_t used_ms = parts.size() > 2 && !parts[2].empty() ? parse_duration_ms(parts[2]) : 0;
    engine.play_text(Words(parts).first(1));
    clocks_.count_move(opposite(engine.game().position().turn), used_ms);
  }

  void go(Words /*arguments*/) {
    Request request = engine.new_request();
    request.lines = 1;
    request.limits.clock = clocks_.of(engine.game().position().turn);
    // Depth is the only strength that NBoard's user can choose, so 1 to 3 stand for the levels of those
    // numbers.
    request.limits.depth = depth_;
    if (depth_ && *depth_ < static_cast<int>(request.level)) request.level = static_cast<Level>(*depth_);
    search(request, [this](const Report& report) {
      const Line& best = report.best();
      output.line(fmt::format("=== {}/{}{}", joined_moves(std::span(best.moves).first(1)),
                              discs(best.score.centi),
                              is_batch ? "" : fmt::format("/{:.3f}", report.milliseconds / 1000)));
    });
  }

  void hint(Words arguments) {
    const auto lines = static_cast<int>(integer_in_range("hint", arguments.front(), 1, kMaxLines));
    search(
        {.limits = {.depth = depth_}, .lines = lines}, [this](const Report&) { output.line("status"); },
        book_hints(lines));
  }

  void learn(Words /*arguments*/) {
    require_known_game();
    engine.learn();
    output.line("learned");
  }

  void analyze(Words /*arguments*/) {
    require_known_game();
    const Game& game = engine.game();
    const std::size_t plies = game.moves().size();
    output.line("status Analysing the game");
    const std::optional<records::Result> result = records::result_on_board(game);
    if (!result) return analyse_from(plies);
    report_analysis(plies, result->winner.value_or(Side::black),
                    static_cast<int>(100 * result->margin.value_or(0)));
  }

  void note_refused_game() { is_game_known_ = false; }

 private:
  void set_game(std::string_view ggf) {
    const records::Record record = records::parse_record(ggf, engine.game().shared_rules());
    const GameKind kind = engine.game().kind();
    if (record.game.kind() != kind)
      throw Error(ErrorCode::bad_position, "it is not a game of " + capitalised_name(kind));
    clocks_ = Clocks(record);
    engine.set_game(record.game);
    is_game_known_ = true;
  }

  void require_known_game() const {
    if (!is_game_known_) throw Error(ErrorCode::bad_position, "the last game was refused; send a valid one");
  }

  std::string book_hints(int most) const {
    const Report book = engine.book_report();
    std::string text;
    for (int i = 0; i < std::min<int>(most, std::ssize(book.lines)); ++i)
      text += '\n' + hint_line(book, book.lines[i]);
    return text;
  }

  // The host keeps the latest hint for each move, so the book's follow each of the search's reports.
  void search(const Request& request, OnReport on_finish, const std::string& book_hints = "") {
    require_known_game();
    engine.game().require_unfinished();
    output.line("status Thinking");
    engine.start_search(
        request, [this, book_hints](const Report& report) { output.line(search_lines(report) + book_hints); },
        std::move(on_finish));
  }

  std::string search_lines(const Report& report) const {
    std::vector<std::string> lines;
    lines.reserve(report.lines.size() + 1);
    for (const Line& line : report.lines) lines.push_back(hint_line(report, line));
    if (!is_batch)
      lines.push_back(fmt::format("nodestats {} {:.3f}", report.nodes, report.milliseconds / 1000));
    return join(lines, "\n");
  }

  // Backward, so that each search finds the later ones in the hash table.
  void analyse_from(std::size_t ply) {
    const Position position = engine.game().position_before(ply);
    const auto on_finish = [this, ply, position](const Report& report) {
      if (report.was_stopped) return output.line("status");
      report_analysis(ply, position.turn, report.best().score.centi);
    };
    engine.start_search({.limits = {.depth = depth_}}, {}, on_finish, position);
  }

  // NBoard's graph is drawn from Black's side.
  void report_analysis(std::size_t ply, Side side, int centi) {
    output.line(fmt::format("analysis {} {}", ply, discs(side == Side::black ? centi : -centi)));
    if (ply == 0) return output.line("status");
    analyse_from(ply - 1);
  }

  std::optional<int> depth_;
  Clocks clocks_;
  bool is_game_known_ = true;  // otherwise the host believes in another game than ours
};

using enum Timing;

// clang-format off
constexpr Command<void (Session::*)(Words)> kCommands[] = {
    {"nboard",  &Session::greet,   in_turn,    0, 1,         "2"},
    {"set",     &Session::set,     in_turn,    2, kAnyCount, "game GGF|depth N|contempt N"},
    {"move",    &Session::move,    in_turn,    1, 1,         "M[/EVAL/SECONDS]"},
    {"go",      &Session::go,      in_turn,    0, 0},
    {"hint",    &Session::hint,    in_turn,    1, 1,         "LINES"},
    {"analyze", &Session::analyze, in_turn,    0, 0},
    {"learn",   &Session::learn,   in_turn,    0, 0},
    {"ping",    &Session::ping,    interrupts, 1, 1,         "N"},
    {"quit",    &Session::ignore,  quits,      0, kAnyCount},
};
// clang-format on

class NBoard final : public Dialect {
 public:
  explicit NBoard(const Context& context) : session_(context) {}

  Timing timing_of(Words words) const override { return timing_in(kCommands, words.front()); }
  void execute(Words words) override {
    const auto& command = command_for(kCommands, words, session_.engine.game().kind());
    (session_.*command.run)(words.subspan(1));
  }

  // The protocol has no errors. It wants an unknown command ignored, and the rest go to the status line.
  void refuse(Words words, const Error& error) override {
    if (error.code() == ErrorCode::unknown_command) return;
    if (same_ignoring_case(words.front(), "go"))
      session_.output.line("=== PA");  // or the host would wait for ever
    if (same_ignoring_case(words.front(), "learn")) session_.output.line("learned");
    if (words.size() > 1 && same_ignoring_case(words[0], "set") && same_ignoring_case(words[1], "game")) {
      session_.note_refused_game();
    }
    session_.output.line(fmt::format("status error {}: {}", name_of(error.code()), error.what()));
  }

 private:
  Session session_;
};

}  // namespace
}  // namespace nboard

std::unique_ptr<Dialect> make_nboard(const Context& context) {
  return std::make_unique<nboard::NBoard>(context);
}

}  // namespace cornerstone::protocol

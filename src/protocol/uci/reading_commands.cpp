#include <fmt/format.h>

#include "base/square.h"
#include "book/names.h"
#include "coach/diagram.h"
#include "coach/status.h"
#include "core/notation.h"
#include "protocol/sentences.h"
#include "protocol/uci/commands.h"
#include "protocol/uci/json/replies.h"

namespace cornerstone::protocol::uci {

namespace {

Hint hint_for(Engine& engine, Words arguments) {
  std::optional<Move> given;
  Limits limits;
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    if (read_limit(to_lower(arguments[i]), i + 1 < arguments.size() ? arguments[i + 1] : "", limits)) {
      ++i;
    } else if (i == 0) {
      given = engine.game().parse_move(arguments[i]);
    } else {
      throw Error(
          ErrorCode::bad_argument,
          in_quotes(arguments[i]) + " is no limit; after one move, use depth D, nodes N or movetime MS");
    }
  }
  return engine.hint(given, limits);
}

}  // namespace

void hint(const Context& context, Words arguments) {
  const Hint given = hint_for(context.engine, arguments);
  context.output.line(
      fmt::format("hint {} {}", move_text(given.move()), hint_sentence(context.engine, given)));
}

void explain(const Context& context, Words arguments) {
  context.output.line("explain " + hint_json(context.engine, hint_for(context.engine, arguments)));
}

void state(const Context& context, Words /*arguments*/) {
  context.output.line("state " + state_json(context.engine));
}

void opening(const Context& context, Words /*arguments*/) {
  const std::string_view name = book::opening_of(context.engine.game());
  context.output.line(fmt::format("opening {}", name.empty() ? "none" : name));
}

void book(const Context& context, Words /*arguments*/) {
  std::string reply = "book";
  for (const Line& line : context.engine.book_report().lines)
    reply += fmt::format(" {} {}", move_text(line.move()), line.score.centi);
  warn_of_unused_book(context);
  context.output.line(reply);
}

void moves(const Context& context, Words arguments) {
  std::vector<Move> legal = context.engine.game().legal_moves();
  if (!arguments.empty()) {
    const std::optional<Square> square = parse_square(arguments.front());
    if (!square)
      throw Error(ErrorCode::bad_argument, in_quotes(arguments.front()) + " is not a square; use a1 to h8");
    std::erase_if(legal, [&](Move one) { return one.from != *square; });
  }
  reply_with_moves(context, "moves", legal);
}

void path(const Context& context, Words arguments) {
  const Game& now = context.engine.game();
  std::string reply = "path";
  for (const Square square : now.rules().path(now.position(), now.parse_move(arguments.front()))) {
    reply += ' ' + square_name(square);
  }
  context.output.line(reply);
}

void history(const Context& context, Words /*arguments*/) {
  reply_with_moves(context, "history", context.engine.game().moves());
}

void fen(const Context& context, Words /*arguments*/) {
  const Game& now = context.engine.game();
  context.output.line("fen " + now.rules().position_text(now.position()));
}

void board(const Context& context, Words arguments) {
  std::string diagram = coach::diagram(context.engine.game());
  diagram.pop_back();
  context.output.line(diagram);
  fen(context, arguments);
}

void status(const Context& context, Words /*arguments*/) {
  context.output.line(coach::status_line(context.engine.game(), context.engine.settings().language));
}

void perft(const Context& context, Words arguments) {
  const auto depth = static_cast<int>(
      integer_in_range("perft", arguments.front(), 0, context.engine.ceilings().perft_depth));
  const std::uint64_t total = context.engine.perft(depth, [&](Move first, std::uint64_t lines) {
    context.output.line(fmt::format("{} {}", move_text(first), lines));
  });
  context.output.line(fmt::format("perft {} {}", depth, total));
}

void query(const Context& context, Words arguments) {
  const std::string question = to_lower(arguments.front());
  const Game& now = context.engine.game();
  const Side first = player_one(context.engine);
  const Outcome outcome = now.outcome();
  if (question == "p1turn")
    return context.output.line(fmt::format("response {}", now.position().turn == first));
  if (question == "gameover") return context.output.line(fmt::format("response {}", outcome.is_over()));
  if (question != "result") {
    throw Error(ErrorCode::bad_argument,
                "there is no query " + in_quotes(arguments.front()) + "; use p1turn, gameover or result");
  }
  const std::string_view win = outcome.winner == first ? "p1win" : "p2win";
  context.output.line(fmt::format("response {}", outcome.winner ? win : result_name(outcome)));
}

}  // namespace cornerstone::protocol::uci

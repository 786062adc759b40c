#include <fmt/format.h>

#include <algorithm>

#include "base/files.h"
#include "base/square.h"
#include "coach/diagram.h"
#include "core/notation.h"
#include "engine/options.h"
#include "protocol/durations.h"
#include "protocol/gtp/commands.h"
#include "protocol/sentences.h"
#include "records/reader.h"

namespace cornerstone::protocol::gtp {
namespace {

int parse_move_count(std::string_view text) {
  return static_cast<int>(integer_in_range("moves", text, 0, kMaxPly));
}

// Quarry sends no passes: it just gives one side two turns in a row.
bool follows_unsent_pass(const Game& game, Side side) {
  return side != game.position().turn && game.must_pass();
}

// Some hosts end a game only after two passes.
Reply pass_after_the_end(Session& session, std::string_view reply) {
  session.plies_of_moves.push_back(0);
  return std::string(reply);
}

void make_move(Session& session, Side side, Move move) {
  const bool supplies_pass = follows_unsent_pass(session.engine.game(), side);
  if (supplies_pass) session.engine.play(Move::pass(), Chooser::player);
  session.engine.play(move, Chooser::player);
  session.plies_of_moves.push_back(supplies_pass ? 2 : 1);
}

// The position in which `side` is to move.
std::optional<Position> turn_of(const Game& game, Side side) {
  if (follows_unsent_pass(game, side)) return game.rules().after(game.position(), Move::pass());
  return side == game.position().turn ? std::optional(game.position()) : std::nullopt;
}

Reply choose_move(Session& session, Side side, bool plays) {
  const Game& game = session.engine.game();
  if (game.is_over()) return plays ? pass_after_the_end(session, "pass") : "pass";
  const std::optional<Position> position = turn_of(game, side);
  if (!position)
    throw Error(ErrorCode::illegal_move, fmt::format("it is {}'s turn", name_of(opposite(side))));
  Request request = session.engine.new_request();
  request.lines = 1;
  request.limits.clock = session.clocks[index_of(side)].clock();
  if (!plays) {
    // `reg_genmove` is for regression tests, so neither chance nor earlier searches may change its move.
    request.seed = 1;
    session.engine.clear_hash();
  }
  const auto on_finish = [&session, side, plays](const Report& report) {
    const Move move = report.best().move();
    if (plays) {
      make_move(session, side, move);
      session.clocks[index_of(side)].count_move(static_cast<std::int64_t>(report.milliseconds));
    }
    session.reply(vertices({&move, 1}));
  };
  session.engine.start_search(request, {}, on_finish, *position);
  return std::nullopt;
}

}  // namespace

Side parse_colour(std::string_view text) {
  for (const Side side : {Side::black, Side::white}) {
    if (same_ignoring_case(text, name_of(side)) || same_ignoring_case(text, name_of(side).substr(0, 1)))
      return side;
  }
  throw Error(ErrorCode::bad_argument, in_quotes(text) + " is not a colour; use black or white");
}

Square parse_vertex(std::string_view text) {
  if (const std::optional<Square> square = parse_square(text)) return *square;
  throw Error(ErrorCode::bad_argument, in_quotes(text) + " is not a square; use A1 to H8");
}

std::string vertices(std::span<const Move> moves) {
  std::vector<std::string> names;
  for (const Move move : moves) names.push_back(move.is_pass() ? "pass" : to_upper(move_text(move)));
  return join(names);
}

void Session::set_game(const Game& game) {
  if (game.kind() != kind())
    throw Error(ErrorCode::bad_file, "it is not a game of " + capitalised_name(kind()));
  engine.set_game(game);
  plies_of_moves.assign(game.moves().size(), 1);
}

Reply boardsize(Session& session, Words arguments) {
  if (parse_integer(arguments.front()) != 8) throw Failure(ErrorCode::bad_argument, "unacceptable size");
  return clear_board(session, {});
}

Reply clear_board(Session& session, Words /*arguments*/) {
  session.engine.new_game(session.kind());
  session.plies_of_moves.clear();
  for (ByoYomi& clock : session.clocks) clock.restart();
  return "";
}

// Only Go has one, but its tools always send it.
Reply komi(Session& /*session*/, Words arguments) {
  if (parse_decimal(arguments.front())) return "";
  throw Error(ErrorCode::bad_argument, "komi needs a number, not " + in_quotes(arguments.front()));
}

Reply set_game(Session& session, Words arguments) {
  const std::string_view name = text_spanning(arguments);
  const GameKind kind = session.kind();
  if (find_game(name) != kind && !same_ignoring_case(name, kind->properties.gtp_name))
    throw Failure(ErrorCode::bad_argument, "unsupported game");
  return clear_board(session, {});
}

Reply loadsgf(Session& session, Words arguments) {
  require_files_allowed(session.engine);
  const std::size_t kept =
      arguments.size() > 1 ? integer_in_range("the move number", arguments[1], 1, kMaxPly) - 1 : kMaxPly;
  Game game = records::read_record(path_from_text(arguments.front()), 1, session.assumed()).game;
  if (game.moves().size() > kept) game.take_back(game.moves().size() - kept);
  session.set_game(game);
  return "";
}

Reply play(Session& session, Words arguments) {
  const Side side = parse_colour(arguments[0]);
  const Move move = is_pass_text(arguments[1]) ? Move::pass() : Move::at(parse_vertex(arguments[1]));
  const Game& game = session.engine.game();
  if (game.is_over() && move.is_pass()) return pass_after_the_end(session, "");
  const std::optional<Position> position = turn_of(game, side);
  if (!position || std::ranges::count(game.rules().legal_moves(*position), move) == 0) {
    throw Failure(ErrorCode::illegal_move, "illegal move");
  }
  make_move(session, side, move);
  return "";
}

Reply genmove(Session& session, Words arguments) {
  return choose_move(session, parse_colour(arguments.front()), true);
}

Reply reg_genmove(Session& session, Words arguments) {
  return choose_move(session, parse_colour(arguments.front()), false);
}

Reply undo(Session& session, Words /*arguments*/) {
  if (session.plies_of_moves.empty()) throw Failure(ErrorCode::nothing_to_undo, "cannot undo");
  if (const std::size_t plies = session.plies_of_moves.back(); plies > 0) session.engine.undo(plies);
  session.plies_of_moves.pop_back();
  return "";
}

Reply showboard(Session& session, Words /*arguments*/) {
  return '\n' + coach::diagram(session.engine.game()) + status_sentence(session.engine);
}

Reply final_score(Session& session, Words /*arguments*/) {
  const std::optional<records::Result> result = records::result_on_board(session.engine.game());
  if (!result) throw Failure(ErrorCode::bad_position, "cannot score");
  if (!result->winner) return "0";
  return fmt::format("{}+{:.0f}", result->winner == Side::black ? 'B' : 'W', result->margin.value_or(0));
}

Reply time_settings(Session& session, Words arguments) {
  session.clocks.fill(
      {parse_duration_ms(arguments[0]), parse_duration_ms(arguments[1]), parse_move_count(arguments[2])});
  return "";
}

Reply time_left(Session& session, Words arguments) {
  // A host that lets a flag fall sends a negative time.
  const std::int64_t left_ms =
      parse_decimal(arguments[1]).value_or(0) < 0 ? 0 : parse_duration_ms(arguments[1]);
  session.clocks[index_of(parse_colour(arguments[0]))].set_left(left_ms, parse_move_count(arguments[2]));
  return "";
}

}  // namespace cornerstone::protocol::gtp

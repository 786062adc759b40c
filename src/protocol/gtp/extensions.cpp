#include <fmt/format.h>

#include <algorithm>

#include "engine/options.h"
#include "protocol/gtp/commands.h"
#include "protocol/gui_options.h"
#include "protocol/sentences.h"

namespace cornerstone::protocol::gtp {
namespace {

void set_up(Session& session, const Position& start) {
  session.set_game(Game(session.engine.game().shared_rules(), start));
}

// A row of GoGui's settings dialog.
std::string parameter(const Option& option, const Engine& engine) {
  const std::string name = join(split_words(option.name), "_");
  const std::string value = printable(option.value(engine));
  if (option.type() == OptionType::check) return fmt::format("[bool] {} {:d}", name, value == "true");
  if (option.type() == OptionType::combo)
    return fmt::format("[list/{}] {} {}", join(option.values.names(), "/"), name, value);
  return fmt::format("[string] {} {}", name, value);
}

}  // namespace

Reply rules_board(Session& session, Words /*arguments*/) {
  const Position& now = session.engine.game().position();
  std::vector<std::string> rows;
  for (int rank = 7; rank >= 0; --rank) {
    std::vector<std::string_view> cells;
    for (int file = 0; file < 8; ++file) {
      const Square square = square_at(file, rank);
      cells.emplace_back(has(now.men(Side::black), square)   ? "X"
                         : has(now.men(Side::white), square) ? "O"
                                                             : ".");
    }
    rows.push_back(join(cells));
  }
  return join(rows, "\n");
}

Reply rules_legal_moves(Session& session, Words /*arguments*/) {
  return vertices(session.engine.game().legal_moves());
}

Reply rules_side_to_move(Session& session, Words /*arguments*/) {
  return std::string(name_of(session.engine.game().position().turn));
}

Reply rules_final_result(Session& session, Words /*arguments*/) { return status_sentence(session.engine); }

Reply setup(Session& session, Words arguments) {
  if (arguments.size() % 2 != 0)
    throw Error(ErrorCode::bad_argument, "each disc needs a colour and a square");
  std::array<Bitboard, 2> discs{};
  for (std::size_t i = 0; i < arguments.size(); i += 2) {
    const Bitboard disc = bit(parse_vertex(arguments[i + 1]));
    if (((discs[0] | discs[1]) & disc) != 0) {
      throw Error(ErrorCode::bad_position, in_quotes(arguments[i + 1]) + " is given twice");
    }
    discs[index_of(parse_colour(arguments[i]))] |= disc;
  }
  set_up(session, Position::of(discs[index_of(Side::white)], discs[index_of(Side::black)], Side::black));
  return "";
}

Reply setup_player(Session& session, Words arguments) {
  const Position& now = session.engine.game().position();
  set_up(session, Position::of(now.men(Side::white), now.men(Side::black), parse_colour(arguments.front())));
  return "";
}

Reply analyze_commands(Session& /*session*/, Words /*arguments*/) {
  return "param/Level and Rules/cornerstone-option\n"
         "pstring/Hint/cornerstone-hint\n"
         "pstring/Judge a Move/cornerstone-hint %p\n"
         "hstring/Best Lines/cornerstone-analyze 4";
}

Reply option(Session& session, Words arguments) {
  Engine& engine = session.engine;
  if (arguments.empty()) {
    std::vector<std::string> rows;
    for (const Option* one : gui_options(session.kind())) {
      if (one->type() != OptionType::button) rows.push_back(parameter(*one, engine));
    }
    return join(rows, "\n");
  }
  const std::uint64_t games_begun = engine.games_begun();
  set_gui_option(engine, join(split(arguments.front(), '_')), text_spanning(arguments.subspan(1)));
  if (engine.games_begun() != games_begun) session.plies_of_moves.clear();
  return "";
}

Reply position(Session& session, Words arguments) {
  const Game& game = session.engine.game();
  if (arguments.empty()) return game.rules().position_text(game.position());
  set_up(session, game.rules().parse_position(text_spanning(arguments)));
  return "";
}

Reply hint(Session& session, Words arguments) {
  Engine& engine = session.engine;
  const Hint given =
      arguments.empty() ? engine.hint() : engine.hint(engine.game().parse_move(arguments.front()));
  return vertices(std::span(given.explanation.line.moves).first(1)) + ' ' + hint_sentence(engine, given);
}

Reply analyze(Session& session, Words arguments) {
  Request request{.lines = session.engine.settings().lines};
  if (!arguments.empty())
    request.lines = static_cast<int>(integer_in_range("lines", arguments[0], 1, kMaxLines));
  if (arguments.size() > 1) request.limits.depth = integer_in_range("depth", arguments[1], 1, kMaxDepth);
  session.engine.game().require_unfinished();
  session.engine.start_search(request, {}, [&session](const Report& report) {
    std::vector<std::string> rows;
    for (const Line& line : report.lines) {
      const std::string depth = line.score.exact ? "exact" : fmt::format("depth {}", report.depth);
      rows.push_back(fmt::format("{:+.2f} {} pv {}", line.score.centi / 100.0, depth, vertices(line.moves)));
    }
    session.reply(join(rows, "\n"));
  });
  return std::nullopt;
}

}  // namespace cornerstone::protocol::gtp

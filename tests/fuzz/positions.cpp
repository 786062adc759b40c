// A position text under several rules, and a move on each further line.
#include <algorithm>

#include "coach/diagram.h"
#include "coach/status.h"
#include "core/notation.h"
#include "core/perft.h"
#include "fuzz/targets.h"
#include "games/reversi/module.h"
#include "games/ugolki/module.h"
#include "protocol/xboard/wording.h"
#include "records/lists/positions.h"

namespace cornerstone::fuzz {
namespace {

void examine(const Game& game) {
  const Rules& rules = game.rules();
  const std::string text = rules.position_text(game.position());
  const std::vector<Move> moves = game.legal_moves();
  require(moves.empty() == game.is_over(), "only a finished game has no move", text);
  require(game.must_pass() == (moves.size() == 1 && moves[0].is_pass()), "a pass is listed if it is forced",
          text);
  std::uint64_t replies = 0;
  for (const Move move : moves) {
    require(game.parse_move(move_text(move)) == move, "a listed move is accepted", text);
    require(rules.path(game.position(), move).empty() == move.is_pass(), "a move has a path", text);
    replies += perft(rules, rules.after(game.position(), move), 1);
  }
  require(perft(rules, game.position(), 2) == replies, "perft counts the listed moves", text);
  require(!coach::diagram(game).empty() && !coach::status_line(game, coach::Language::sl).empty(),
          "a position can be described", text);
}

template <class Parse>
void try_position(const RulesPtr& rules, Words moves, Parse parse) {
  std::optional<Game> game;
  try {
    game.emplace(rules, parse(*rules));
  } catch (const Error&) {
    return;
  }
  const std::string text = rules->position_text(game->start());
  require(rules->parse_position(text) == game->start(), "a position's text gives it back", text);
  examine(*game);
  for (const std::string_view word : moves) {
    const std::size_t before = game->moves().size();
    try {
      game->play_text(word);
    } catch (const Error&) {
      require(game->moves().size() == before, "a refused move changes nothing", word);
    }
    for (std::size_t i = before; i < game->moves().size(); ++i) {
      require(std::ranges::count(rules->legal_moves(game->position_before(i)), game->moves()[i]) == 1,
              "an accepted move is a listed one", word);
    }
  }
  if (!game->moves().empty()) examine(*game);
}

}  // namespace

void fuzz_positions(std::string_view input) {
  static const RulesPtr kRules[] = {make_rules(ugolki::kKind),
                                    make_rules(ugolki::kKind, "40off limit 60 mirror off"),
                                    make_rules(reversi::kKind, "tie second")};
  const std::vector<std::string_view> lines = split(input, '\n');
  const std::string_view text = lines.front();
  const Words moves = Words(lines).subspan(1);
  for (const RulesPtr& rules : kRules) {
    try_position(rules, moves, [text](const Rules& in) { return in.parse_position(text); });
    try_position(rules, {},
                 [text](const Rules& in) { return in.parse_position(records::whole_position(text).text); });
  }
  try_position(kRules[0], {}, [text](const Rules& in) { return protocol::xboard::parse_fen(in, text); });
}

}  // namespace cornerstone::fuzz

// GTP's commands. Each is given the words after its name.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "protocol/dialect.h"
#include "protocol/gtp/byo_yomi.h"

namespace cornerstone::protocol::gtp {

struct Session : Context {
  std::string id;  // of the command being answered
  std::array<ByoYomi, 2> clocks;
  // The plies behind each move that the host knows of, for `undo`: two if a pass was left out before it, and
  // none for a pass after the end.
  std::vector<std::size_t> plies_of_moves;

  GameKind kind() const { return engine.game().kind(); }
  void reply(std::string_view text) const;
  // Throws a bad-file Error unless it is the session's kind of game.
  void set_game(const Game& game);
};

// A failure whose exact words hosts rely on.
class Failure : public Error {
 public:
  using Error::Error;
};

// The text of a reply. Empty if a search will give it.
using Reply = std::optional<std::string>;

Side parse_colour(std::string_view text);
Square parse_vertex(std::string_view text);
// "F5" or "pass", with spaces between.
std::string vertices(std::span<const Move> moves);

// game_commands.cpp.
Reply boardsize(Session& session, Words arguments);
Reply clear_board(Session& session, Words arguments);
Reply komi(Session& session, Words arguments);
Reply set_game(Session& session, Words arguments);
Reply loadsgf(Session& session, Words arguments);
Reply play(Session& session, Words arguments);
Reply genmove(Session& session, Words arguments);
Reply reg_genmove(Session& session, Words arguments);
Reply undo(Session& session, Words arguments);
Reply showboard(Session& session, Words arguments);
Reply final_score(Session& session, Words arguments);
Reply time_settings(Session& session, Words arguments);
Reply time_left(Session& session, Words arguments);

// GoGui's extensions, and our own for what GTP has no words for: extensions.cpp.
Reply rules_board(Session& session, Words arguments);
Reply rules_legal_moves(Session& session, Words arguments);
Reply rules_side_to_move(Session& session, Words arguments);
Reply rules_final_result(Session& session, Words arguments);
Reply setup(Session& session, Words arguments);
Reply setup_player(Session& session, Words arguments);
Reply analyze_commands(Session& session, Words arguments);
Reply option(Session& session, Words arguments);
Reply position(Session& session, Words arguments);
Reply hint(Session& session, Words arguments);
Reply analyze(Session& session, Words arguments);

}  // namespace cornerstone::protocol::gtp

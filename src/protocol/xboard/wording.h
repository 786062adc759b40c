// A game in XBoard's words, which are those of chess.
#pragma once

#include <string>

#include "engine/engine.h"
#include "engine/game_hosting.h"

namespace cornerstone::protocol::xboard {

// The game must be one that XBoard can show.
const XBoardHosting& xboard_hosting_of(GameKind game);

std::string variant_names(GameKind game, std::string_view separator);
// In any letter case. Throws a bad-argument Error.
const XBoardVariant& parse_variant(GameKind game, std::string_view name);

// The whole answer to `protover`.
std::string features(const Engine& engine);

// The answer to `variant`: the men, the board and the start.
std::string variant_lines(const Position& start);

// Puts a position on XBoard's board in place of that start. White must be to move.
std::string redraw_lines(const Position& position);

// Throws a bad-position Error.
Position parse_fen(const Rules& rules, std::string_view fen);

// Dots on the squares that a man can move to.
std::string highlight_line(const Game& game, Square from);

std::string move_name(Move move);

// A line of thinking for each of the report's, the best last.
std::string thinking_lines(const Report& report, bool is_batch);

// The answer to `bk`: indented lines, and then an empty one.
std::string book_lines(const Engine& engine);

// Short enough for the space above the board.
std::string countdown_line(int moves_left, coach::Language language);

// Shows the sentences in a window, broken into lines. Those that XBoard has no room for are left out.
std::string popup_line(std::string_view sentences);

// The game must be over.
std::string result_line(const Engine& engine);

}  // namespace cornerstone::protocol::xboard

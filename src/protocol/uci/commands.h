// The native commands. Each is given the words after its name.
#pragma once

#include <optional>

#include "protocol/dialect.h"

namespace cornerstone::protocol::uci {

// UCI's own: setup_commands.cpp.
void identify_uci(const Context& context, Words arguments);
void identify_ugi(const Context& context, Words arguments);
void set_option(const Context& context, Words arguments);
void new_game(const Context& context, Words arguments);
void position(const Context& context, Words arguments);

// go_command.cpp.
void go(const Context& context, Words arguments);
// False unless the word is depth, nodes or movetime. Throws a bad-argument Error for a wrong value.
bool read_limit(std::string_view word, std::string_view value, Limits& limits);

// Those that change the game and say so: game_commands.cpp.
void game(const Context& context, Words arguments);
void rules(const Context& context, Words arguments);
void move(const Context& context, Words arguments);
void undo(const Context& context, Words arguments);
void redo(const Context& context, Words arguments);

// Those that only read: reading_commands.cpp.
void hint(const Context& context, Words arguments);
void explain(const Context& context, Words arguments);
void state(const Context& context, Words arguments);
void opening(const Context& context, Words arguments);
void book(const Context& context, Words arguments);
void moves(const Context& context, Words arguments);
void path(const Context& context, Words arguments);
void history(const Context& context, Words arguments);
void fen(const Context& context, Words arguments);
void board(const Context& context, Words arguments);
void status(const Context& context, Words arguments);
void perft(const Context& context, Words arguments);
void query(const Context& context, Words arguments);

// analysis_commands.cpp.
void values(const Context& context, Words arguments);
void eval(const Context& context, Words arguments);
void review_game(const Context& context, Words arguments);

// record_commands.cpp.
void save(const Context& context, Words arguments);
void load(const Context& context, Words arguments);
void import_record(const Context& context, Words arguments);
void export_record(const Context& context, Words arguments);

// An info line, if EvalFile is for another game or army.
void warn_of_unused_net(const Context& context);
// An info line, if BookFile is for other rules than the game's.
void warn_of_unused_book(const Context& context);

// The word, then the moves if there are any.
void reply_with_moves(const Context& context, std::string_view word, std::span<const Move> list);

// UGI's player 1: the side that the setting `first` names.
inline Side player_one(const Engine& engine) { return engine.game().rules().start().turn; }

}  // namespace cornerstone::protocol::uci

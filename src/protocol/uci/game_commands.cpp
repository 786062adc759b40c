#include <fmt/format.h>

#include "protocol/uci/commands.h"

namespace cornerstone::protocol::uci {

void game(const Context& context, Words arguments) {
  const GameKind kind = parse_game_kind(arguments.front());
  context.engine.new_game(kind);
  context.output.line(fmt::format("game {}", name_of(kind)));
}

void rules(const Context& context, Words arguments) {
  context.engine.change_rules(context.engine.game().kind(), arguments);
  context.output.line("rules " + context.engine.game().rules().settings_text());
}

void move(const Context& context, Words arguments) {
  Engine& engine = context.engine;
  if (arguments.size() > 1 || !same_ignoring_case(arguments.front(), "hint")) {
    return reply_with_moves(context, "moved", engine.play_text(arguments));
  }
  const Move hinted = engine.hinted_move();
  engine.play(hinted, Chooser::player);
  reply_with_moves(context, "moved", {&hinted, 1});
}

void undo(const Context& context, Words arguments) {
  Engine& engine = context.engine;
  reply_with_moves(context, "undone",
                   arguments.empty() ? engine.undo()
                                     : engine.undo(integer_in_range("undo", arguments.front(), 1, kMaxPly)));
}

void redo(const Context& context, Words /*arguments*/) {
  reply_with_moves(context, "redone", context.engine.redo());
}

}  // namespace cornerstone::protocol::uci

#include "core/notation.h"
#include "records/writer.h"

namespace cornerstone::records {

std::string to_move_list(const Record& record) {
  const Game& game = record.game;
  std::string out;
  if (game.start() != make_rules(game.kind())->start()) {
    out = "fen " + game.rules().position_text(game.start()) + " moves";
  }
  out.reserve(out.size() + 5 * game.moves().size() + 1);
  for (const Move move : game.moves()) {
    if (move.is_pass()) continue;
    if (!out.empty()) out += ' ';
    out += move_text(move);
  }
  out += '\n';
  return out;
}

}  // namespace cornerstone::records

#include "records/writer.h"

#include <fmt/format.h>

#include "base/error.h"
#include "core/notation.h"
#include "records/game_records.h"

namespace cornerstone::records {

std::string to_ggf(const Record& record) { return records_of(record.game).write_tree(record, TreeForm::ggf); }
std::string to_sgf(const Record& record) { return records_of(record.game).write_tree(record, TreeForm::sgf); }

std::string to_obf(const Record& record) {
  const Game& game = record.game;
  if (!game.kind()->properties.is_solvable)
    throw Error(ErrorCode::bad_argument,
                "OBF cannot hold a position of " + capitalised_name(game.kind()) + "; use PGN");
  std::string out = game.rules().position_text(game.position()) + ';';
  if (record.best_margin) out += fmt::format(" {:+};", *record.best_margin);
  for (const Solution& solution : record.solutions)
    out += fmt::format(" {}:{:+};", solution.move.is_pass() ? "PS" : to_upper(move_text(solution.move)),
                       solution.margin);
  const std::string_view remark =
      record.tags.has("Name") || !game.moves().empty() ? record.tags.get("Name") : record.preface;
  return out + (remark.empty() ? "" : " % " + printable(remark)) + '\n';
}

Writer writer_named(std::string_view name) {
  if (same_ignoring_case(name, "moves")) return to_move_list;
  if (same_ignoring_case(name, "pgn")) return to_pgn;
  if (same_ignoring_case(name, "ggf")) return to_ggf;
  if (same_ignoring_case(name, "sgf")) return to_sgf;
  if (same_ignoring_case(name, "obf")) return to_obf;
  throw Error(ErrorCode::bad_argument, "use moves, pgn, ggf, sgf or obf, not " + in_quotes(name));
}

}  // namespace cornerstone::records

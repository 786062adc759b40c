#include "records/writer.h"

#include "base/error.h"
#include "records/game_records.h"

namespace cornerstone::records {

std::string to_ggf(const Record& record) { return records_of(record.game).write_tree(record, TreeForm::ggf); }
std::string to_sgf(const Record& record) { return records_of(record.game).write_tree(record, TreeForm::sgf); }

Writer writer_named(std::string_view name) {
  if (same_ignoring_case(name, "moves")) return to_move_list;
  if (same_ignoring_case(name, "pgn")) return to_pgn;
  if (same_ignoring_case(name, "ggf")) return to_ggf;
  if (same_ignoring_case(name, "sgf")) return to_sgf;
  throw Error(ErrorCode::bad_argument, "use moves, pgn, ggf or sgf, not " + in_quotes(name));
}

}  // namespace cornerstone::records

#include <limits>

#include "base/files.h"
#include "protocol/uci/commands.h"
#include "records/reader.h"
#include "records/writer.h"

namespace cornerstone::protocol::uci {

void save(const Context& context, Words arguments) {
  const std::string_view file = text_spanning(arguments);
  write_file_atomically(path_from_text(file), records::to_pgn(context.engine.record()));
  context.output.line("saved " + printable(file));
}

void load(const Context& context, Words arguments) {
  // A name may hold spaces, so a last word that is a number counts as one unless the whole names a file.
  std::error_code ignored;
  const bool has_number = arguments.size() > 1 && parse_integer(arguments.back()) &&
                          !std::filesystem::exists(path_from_text(text_spanning(arguments)), ignored);
  const std::string_view file = text_spanning(arguments.first(arguments.size() - (has_number ? 1 : 0)));
  const std::int64_t number =
      has_number ? integer_in_range("the game's number", arguments.back(), 1, std::numeric_limits<int>::max())
                 : 1;
  Engine& engine = context.engine;
  engine.load(records::read_record(path_from_text(file), number, engine.game().shared_rules()));
  context.output.line("loaded " + printable(file));
}

}  // namespace cornerstone::protocol::uci

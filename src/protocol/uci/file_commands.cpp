#include <limits>

#include "base/files.h"
#include "engine/options.h"
#include "protocol/uci/commands.h"
#include "records/reader.h"
#include "records/record_file.h"

namespace cornerstone::protocol::uci {

namespace fs = std::filesystem;

void save(const Context& context, Words arguments) {
  require_files_allowed(context.engine);
  const std::string_view file = text_spanning(arguments);
  records::save_record(path_from_text(file), context.engine.record(), context.assumed(),
                       [&](const std::string& note) { context.output.line("info string " + note); });
  context.output.line("saved " + printable(file));
}

void load(const Context& context, Words arguments) {
  require_files_allowed(context.engine);
  // A name may hold spaces, so a last word that is a number counts as one unless the whole names a file.
  std::error_code ignored;
  const bool has_number = arguments.size() > 1 && parse_integer(arguments.back()) &&
                          !fs::exists(path_from_text(text_spanning(arguments)), ignored);
  const std::string_view file = text_spanning(arguments.first(arguments.size() - (has_number ? 1 : 0)));
  const std::int64_t number =
      has_number ? integer_in_range("the game's number", arguments.back(), 1, std::numeric_limits<int>::max())
                 : 1;
  context.engine.load(records::read_record(path_from_text(file), number, context.assumed()));
  context.output.line("loaded " + printable(file));
}

}  // namespace cornerstone::protocol::uci

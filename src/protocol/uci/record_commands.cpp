#include <limits>

#include "base/files.h"
#include "base/typed_name.h"
#include "engine/options.h"
#include "protocol/uci/commands.h"
#include "protocol/uci/json/replies.h"
#include "records/reader.h"
#include "records/record_file.h"
#include "records/writer.h"

namespace cornerstone::protocol::uci {

namespace fs = std::filesystem;

void save(const Context& context, Words arguments) {
  require_files_allowed(context.engine);
  const std::string_view file = text_spanning(arguments);
  records::save_record(path_from_text(unquoted(file)), context.engine.record(), context.assumed(),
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
  context.engine.load(records::read_record(path_from_text(unquoted(file)), number, context.assumed()));
  context.output.line("loaded " + printable(file));
}

void import_record(const Context& context, Words arguments) {
  records::Assumed assumed = context.assumed();
  assumed.encoding = "UTF-8";  // whatever the record declares, since a JSON string is already decoded
  assumed.warn = [&](const std::string& warning) {
    context.output.line("info string warning: " + printable(warning));
  };
  context.engine.load(records::parse_record(parse_json_string(text_spanning(arguments)), assumed));
  context.output.line("imported " + std::to_string(context.engine.game().moves().size()));
}

void export_record(const Context& context, Words arguments) {
  const records::Writer write = records::writer_named(to_lower(arguments.front()));
  context.output.line("export " + json_string(write(context.engine.record())));
}

}  // namespace cornerstone::protocol::uci

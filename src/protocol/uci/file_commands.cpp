#include <limits>

#include "base/files.h"
#include "engine/options.h"
#include "protocol/uci/commands.h"
#include "records/reader.h"
#include "records/writer.h"

namespace cornerstone::protocol::uci {
namespace {

namespace fs = std::filesystem;

// The file need not be in the encoding that the user gave, so it is also read without that.
bool holds_several_games(const Context& context, const fs::path& path) {
  records::Assumed assumed(context.engine.game().shared_rules());
  if (records::count_games(path, 2, assumed) == 2) return true;
  assumed.encoding = context.encoding;
  return !assumed.encoding.empty() && records::count_games(path, 2, assumed) == 2;
}

// A save holds one game, so a file of several is first copied.
std::optional<fs::path> back_up_other_games(const Context& context, const fs::path& path) {
  if (!would_replace(path)) return std::nullopt;
  if (context.output.logs_to(path)) throw file_error("write", path, "it is the log");
  if (!holds_several_games(context, path)) return std::nullopt;
  require_writable(path);
  return back_up(path);
}

}  // namespace

void save(const Context& context, Words arguments) {
  require_files_allowed(context.engine);
  const std::string_view file = text_spanning(arguments);
  const fs::path path = path_from_text(file);
  const std::string text = records::to_pgn(context.engine.record());
  if (const std::optional<fs::path> backup = back_up_other_games(context, path)) {
    context.output.line("info string the file held several games, which are kept in " + quoted_path(*backup));
  }
  write_file_atomically(path, text);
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

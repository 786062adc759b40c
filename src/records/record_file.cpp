#include "records/record_file.h"

#include <optional>
#include <string>
#include <utility>

#include "base/files.h"
#include "base/outputs.h"
#include "records/reader.h"
#include "records/writer.h"

namespace cornerstone::records {
namespace {

// The file need not be in the encoding that the user gave, so it is also read without that.
bool holds_several_games(const std::filesystem::path& path, Assumed assumed) {
  if (count_games(path, 2, assumed) == 2) return true;
  return !std::exchange(assumed.encoding, {}).empty() && count_games(path, 2, assumed) == 2;
}

// Of the file's first game. Empty if it is none of ours.
std::optional<std::size_t> plies_in(const std::filesystem::path& path, Assumed assumed) {
  assumed.warn = nullptr;
  assumed.encoding.clear();
  try {
    return read_record(path, 1, assumed).game.moves().size();
  } catch (const Error&) {
    return std::nullopt;
  }
}

bool needs_backup(const std::filesystem::path& path, const Assumed& assumed) {
  if (!would_replace(path)) return false;
  const FileKind held = kind_of_file(path);
  // Chess is written in PGN too.
  if (held == FileKind::pgn) return holds_several_games(path, assumed) || !plies_in(path, assumed);
  if (held == FileKind::ggf || held == FileKind::sgf) return true;
  // Lists, tables and bases have no signature, so only reading them tells.
  return (held == FileKind::text || held == FileKind::binary) && plies_in(path, assumed) > 0U;
}

}  // namespace

void save_record(const std::filesystem::path& path, const Record& record, const Assumed& assumed,
                 const Warn& tell) {
  const std::string text = to_pgn(record);
  if (!needs_backup(path, assumed)) return write_output(path, FileKind::pgn, text);
  require_writable(path);
  const std::string held =
      holds_several_games(path, assumed) ? "several games, which are" : "a record in another form, which is";
  tell("the file held " + held + " kept in " + quoted_path(back_up(path)));
  write_file_atomically(path, text);
}

}  // namespace cornerstone::records

#include "base/outputs.h"

#include <fmt/format.h>

#include "base/files.h"

namespace cornerstone {
namespace {

namespace fs = std::filesystem;

bool is_same_place(const fs::path& a, const fs::path& b) {
  std::error_code ignored;
  if (fs::exists(a, ignored)) return regular_file_id(a) && regular_file_id(a) == regular_file_id(b);
  const auto resolved = [&](const fs::path& path) {
    return fs::weakly_canonical(fs::absolute(path, ignored), ignored);
  };
  return !resolved(a).empty() && resolved(a) == resolved(b);
}

void check_addition(const fs::path& file, FileKind added) {
  if (file.empty() || !may_read(file)) return;
  const FileKind held = kind_of_file(file);
  if (held == added || held == FileKind::text || held == FileKind::transcript || held == FileKind::match_log)
    return;
  throw ForeignFile(file_error("add the output to", file,
                               fmt::format("it holds {}; send it to another file", description_of(held))));
}

void check_kind(const fs::path& path, FileKind kind) {
  if (const std::optional<int> descriptor = descriptor_behind(path))
    return check_addition(older_file_behind(*descriptor), kind);
  if (!would_replace(path)) return;
  const FileKind held = kind_of_file(path);
  if (held == kind) return;
  throw ForeignFile(file_error(
      "write", path,
      fmt::format("it holds {}, not {}; give another file", description_of(held), description_of(kind))));
}

}  // namespace

void check_output(const fs::path& path, FileKind kind, std::span<const fs::path> in_use) {
  for (const fs::path& other : in_use) {
    if (is_same_place(path, other))
      throw ForeignFile(file_error("write", path, "the run also uses it as " + quoted_path(other)));
  }
  require_writable(path);
  check_kind(path, kind);
}

void write_output(const fs::path& path, FileKind kind, std::string_view content) {
  check_kind(path, kind);
  write_file_atomically(path, content);
}

void check_redirection(StandardStream stream, FileKind printed) {
  check_addition(older_file_behind(static_cast<int>(stream)), printed);
}

void check_apart(StandardStream stream, const std::optional<FileId>& input) {
  if (!input || input != regular_file_id(stream)) return;
  throw ForeignFile(
      {ErrorCode::bad_file, "the output goes to the file that is being read; send it to another"});
}

}  // namespace cornerstone

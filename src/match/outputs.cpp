#include "match/outputs.h"

#include "base/error.h"
#include "base/files.h"
#include "records/reader.h"

namespace cornerstone::match {
namespace {

namespace fs = std::filesystem;

bool is_same_place(const fs::path& a, const fs::path& b) {
  std::error_code ignored;
  if (fs::equivalent(a, b, ignored)) return true;
  const auto resolved = [&](const fs::path& path) {
    return fs::weakly_canonical(fs::absolute(path, ignored), ignored);
  };
  return !resolved(a).empty() && resolved(a) == resolved(b);
}

bool holds_match_data(const fs::path& path) {
  const std::string start = read_start(path, 32);
  if (start.starts_with("{\n")) return false;  // an earlier report, which a reader might take for a comment
  if (start.starts_with("cornerstone-match")) return true;
  try {
    const std::optional<records::Entry> entry = records::RecordReader(path).next();
    return entry && entry->record;
  } catch (const Error&) {
    return false;
  }
}

}  // namespace

void require_distinct(const fs::path& output, std::span<const fs::path> others) {
  for (const fs::path& other : others) {
    if (is_same_place(output, other))
      throw file_error("write", output, "the run also uses it as " + quoted_path(other));
  }
}

void require_fit_for_report(const fs::path& path) {
  require_writable(path);
  if (would_replace(path) && holds_match_data(path)) {
    throw file_error("write", path, "it holds games or a match's setup, which would be lost");
  }
}

}  // namespace cornerstone::match

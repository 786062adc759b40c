#include "match/outputs.h"

#include "base/error.h"
#include "base/files.h"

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

bool is_empty_or_report(const fs::path& path) {
  constexpr std::string_view kReportStart = "{\n  \"format\": ";
  const std::string start = read_start(path, kReportStart.size());
  return start.empty() || start == kReportStart;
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
  if (would_replace(path) && !is_empty_or_report(path)) {
    throw file_error("write", path, "it holds something other than a report, which would be lost");
  }
}

}  // namespace cornerstone::match

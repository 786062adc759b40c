#include "replay/replay.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/error.h"
#include "base/files.h"
#include "base/outputs.h"
#include "base/text.h"
#include "replay/junit.h"

namespace cornerstone::replay {
namespace {

namespace fs = std::filesystem;

// The file itself, or every *.txt at any depth of a folder.
std::vector<fs::path> files_at(const fs::path& path) {
  std::error_code ignored;
  if (!fs::is_directory(path, ignored)) return {path};
  std::vector<fs::path> files;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(path)) {
    if (entry.path().extension() == ".txt" && !entry.is_directory(ignored)) files.push_back(entry.path());
  }
  std::ranges::sort(files);
  return files;
}

Summary summary_of(const std::vector<CheckedFile>& files) {
  Summary summary;
  for (const CheckedFile& file : files) {
    const std::size_t failed = std::ranges::count_if(file.verdicts, &Verdict::has_failed);
    summary.failed += failed;
    summary.passed += file.verdicts.size() - failed;
  }
  return summary;
}

}  // namespace

Summary run(const Job& job, const Print& print) {
  if (job.junit_file) check_output(*job.junit_file, FileKind::junit_report);
  for (const fs::path& path : job.paths) {
    for (const fs::path& file : files_at(path)) check_apart(StandardStream::output, regular_file_id(file));
  }
  std::vector<CheckedFile> checked;
  for (const fs::path& path : job.paths) {
    const std::vector<fs::path> files = files_at(path);
    if (files.empty())
      checked.push_back(refuse_file(path, "there is no *.txt transcript in this folder", print));
    for (const fs::path& file : files) checked.push_back(check_file(file, job.settings, print));
  }
  const Summary summary = summary_of(checked);
  print(fmt::format("{} passed, {} failed\n", summary.passed, summary.failed));
  if (job.junit_file) write_output(*job.junit_file, FileKind::junit_report, junit_report(checked));
  return summary;
}

}  // namespace cornerstone::replay

#include <fmt/format.h>

#include <algorithm>
#include <cstdio>

#include "base/files.h"
#include "cli/replay/file_check.h"
#include "cli/replay/junit.h"
#include "cli/seconds_argument.h"
#include "cli/subcommand.h"

namespace cornerstone::cli {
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

// In `replay --junit *.txt` the report's name is missing, and the first transcript stands in its place.
void check_report_file(const fs::path& path) {
  constexpr std::size_t kEnough = 64;
  const std::string start(would_replace(path) ? trim(read_start(path, kEnough)) : "");
  if (!start.empty() && !start.starts_with("<?xml") && !start.starts_with("<testsuite")) {
    throw UsageError("--junit names " + quoted_path(path) +
                     ", which is no report and would be lost; give another file");
  }
  require_writable(path);
}

class Replay final : public Subcommand {
 public:
  void declare(Arguments& arguments) override {
    arguments
        .texts("files", "FILE", "Transcripts, Markdown files with ```transcript blocks, or folders of *.txt",
               paths_)
        .required();
    arguments.toggle("--update", "Rewrite the replies that differ", settings_.update);
    arguments.text("--program", "PATH", "The build to test (default: this one)", settings_.program);
    arguments.value("--junit", "FILE", "Also write the results as JUnit XML", [this](std::string_view name) {
      if (name.empty()) throw Error(ErrorCode::bad_argument, "it needs the name of a file");
      junit_file_ = path_from_text(name);
    });
    declare_seconds(arguments, "--timeout", "How long a reply may take (default: 60)", settings_.timeout);
  }

  int run() override {
    if (junit_file_) check_report_file(*junit_file_);
    std::vector<replay::CheckedFile> checked;
    for (const std::string& name : paths_) {
      const fs::path path = path_from_text(name);
      const std::vector<fs::path> files = files_at(path);
      if (files.empty())
        checked.push_back(replay::refuse_file(path, "there is no *.txt transcript in this folder"));
      for (const fs::path& file : files) {
        checked.push_back(replay::check_file(file, settings_));
        std::fflush(stdout);
      }
    }
    std::size_t passed = 0, failed = 0;
    for (const replay::CheckedFile& file : checked) {
      for (const replay::Verdict& verdict : file.verdicts) ++(verdict.has_failed() ? failed : passed);
    }
    fmt::print("{} passed, {} failed\n", passed, failed);
    if (junit_file_) write_file_atomically(*junit_file_, replay::junit_report(checked));
    return failed == 0 ? kExitSuccess : kExitFailure;
  }

 private:
  std::optional<fs::path> junit_file_;
  std::vector<std::string> paths_;
  replay::Settings settings_;
};

const Registration<Replay> kReplay("replay", "Check transcripts of the protocol");

}  // namespace
}  // namespace cornerstone::cli

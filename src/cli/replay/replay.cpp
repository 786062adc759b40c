#include <fmt/format.h>

#include <algorithm>
#include <cstdio>

#include "base/files.h"
#include "cli/replay/file_check.h"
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

class Replay final : public Subcommand {
 public:
  void declare(Arguments& arguments) override {
    arguments
        .texts("files", "FILE", "Transcripts, Markdown files with ```transcript blocks, or folders of *.txt",
               paths_)
        .required();
    arguments.toggle("--update", "Rewrite the replies that differ", settings_.update);
    arguments.text("--program", "PATH", "The build to test (default: this one)", settings_.program);
    declare_seconds(arguments, "--timeout", "How long a reply may take (default: 60)", settings_.timeout);
  }

  int run() override {
    replay::Count total;
    for (const std::string& path : paths_) {
      const std::vector<fs::path> files = files_at(path_from_text(path));
      if (files.empty()) {
        fmt::print("{}: there is no *.txt transcript in this folder\n", printable(path));
        ++total.failed;
      }
      for (const fs::path& file : files) {
        const replay::Count count = replay::check_file(file, settings_);
        total.passed += count.passed;
        total.failed += count.failed;
        std::fflush(stdout);
      }
    }
    fmt::print("{} passed, {} failed\n", total.passed, total.failed);
    return total.failed == 0 ? kExitSuccess : kExitFailure;
  }

 private:
  std::vector<std::string> paths_;
  replay::Settings settings_;
};

const Registration<Replay> kReplay("replay", "Check transcripts of the protocol");

}  // namespace
}  // namespace cornerstone::cli

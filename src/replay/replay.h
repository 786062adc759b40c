// Checks transcripts of the protocol against a build of the program.
#pragma once

#include <cstddef>
#include <filesystem>
#include <optional>
#include <vector>

#include "replay/file_check.h"

namespace cornerstone::replay {

struct Job {
  std::vector<std::filesystem::path> paths;  // transcripts, Markdown files, or folders of *.txt
  Settings settings;
  std::optional<std::filesystem::path> junit_file;
};

// Of transcripts. A path with nothing to check counts as one that failed.
struct Summary {
  std::size_t passed = 0;
  std::size_t failed = 0;
};

// Prints each difference, and then the summary. Throws a bad-file Error if the JUnit file cannot be written,
// and a bad-argument Error, before anything runs, if that would replace something other than a report.
Summary run(const Job& job, const Print& print);

}  // namespace cornerstone::replay

// Replays the transcripts of one file, each in a fresh process, and prints what differs.
#pragma once

#include <filesystem>
#include <string>

namespace cornerstone::cli::replay {

struct Settings {
  std::string program;  // empty for this one
  double timeout = 60;  // seconds for each reply
  bool update = false;
};

struct Count {
  int passed = 0;  // or updated
  int failed = 0;
};

// A file that cannot be read, or that holds no transcript, counts as one failure.
Count check_file(const std::filesystem::path& path, const Settings& settings);

}  // namespace cornerstone::cli::replay

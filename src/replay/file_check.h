// Replays the transcripts of one file, each in a fresh process, and prints what differs.
#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace cornerstone::replay {

struct Settings {
  std::string program;  // empty for this one
  double timeout = 60;  // seconds for each reply
  bool update = false;
};

// Is given what there is to report, in whole lines, as soon as it is known.
using Print = std::function<void(std::string_view)>;

// How one transcript fared.
struct Verdict {
  enum class Kind { passed, updated, differs, broken };

  Kind kind = Kind::passed;
  std::size_t line = 1;  // where it starts
  double seconds = 0;
  std::string report;  // what was printed about it

  bool has_failed() const { return kind == Kind::differs || kind == Kind::broken; }
};

struct CheckedFile {
  std::filesystem::path path;
  std::vector<Verdict> verdicts;  // never empty
};

// A file that cannot be read, or that holds no transcript, counts as one failure.
CheckedFile check_file(const std::filesystem::path& path, const Settings& settings, const Print& print);

// Prints the problem, and counts it as one failure.
CheckedFile refuse_file(const std::filesystem::path& path, const std::string& problem, const Print& print);

}  // namespace cornerstone::replay

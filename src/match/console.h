// What a running match says: progress and notes on stderr, and the engines' dialogues in a log.
// Any thread may call it.
#pragma once

#include <filesystem>
#include <mutex>
#include <optional>
#include <set>

#include "base/progress.h"
#include "match/clients/client.h"
#include "match/system/locked_file.h"

namespace cornerstone::match {

class Console {
 public:
  Console(std::int64_t games, const std::optional<std::filesystem::path>& log);

  // A bar on a terminal, and a line each minute everywhere.
  void show_progress(std::int64_t done, std::string_view score);
  void note(std::string_view text);
  void note_once(const std::string& text);

  // Empty if there is no log.
  Eavesdropper eavesdropper(std::string label);

 private:
  void print(std::string_view text);

  std::mutex mutex_;
  std::int64_t games_;
  ProgressBar bar_;
  Stopwatch since_start_;
  Stopwatch since_progress_line_;
  std::set<std::string> noted_;
  std::optional<LockedFile> log_;
};

}  // namespace cornerstone::match

// What a running match says: progress and notes on stderr, and the engines' dialogues in a log.
// Any thread may call it.
#pragma once

#include <functional>
#include <mutex>
#include <optional>
#include <set>

#include "base/progress.h"
#include "match/clients/client.h"
#include "match/run_options.h"
#include "match/system/locked_file.h"

namespace cornerstone::match {

class Console {
 public:
  Console(std::int64_t games, const RunOptions& options);

  // A bar on a terminal, and a line now and then everywhere. The text is made only if it may be shown.
  void show_progress(std::int64_t done, const std::function<std::string()>& make_text);
  void note(std::string_view text);
  // Only the first with this subject is printed.
  void note_once(const std::string& subject, std::string_view details = {});

  // Empty if there is no log.
  LineLogger line_logger(int worker, int engine);

 private:
  void print(std::string_view text);

  std::mutex mutex_;
  std::int64_t games_;
  double seconds_between_lines_;
  ProgressBar bar_;
  Stopwatch since_start_;
  std::optional<Stopwatch> since_bar_;
  Stopwatch since_progress_line_;
  std::set<std::string> noted_;
  std::optional<LockedFile> log_;
};

}  // namespace cornerstone::match

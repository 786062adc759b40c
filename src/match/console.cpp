#include "match/console.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstdio>

namespace cornerstone::match {
namespace {

// A bar that wraps cannot be drawn over.
std::string fitted_beside_bar(std::string text) {
  constexpr std::size_t kLongest = 38;
  if (text.size() > kLongest) text.resize(std::min(text.rfind(", ", kLongest), kLongest));
  return printable(text);
}

}  // namespace

Console::Console(std::int64_t games, const RunOptions& options)
    : games_(games),
      seconds_between_lines_(options.progress_seconds),
      bar_(static_cast<std::uint64_t>(games)) {
  if (options.log) log_.emplace(*options.log);
}

void Console::show_progress(std::int64_t done, const std::function<std::string()>& make_text) {
  constexpr double kSecondsBetweenBars = 0.1;
  const std::lock_guard lock(mutex_);
  if (since_progress_line_.seconds() >= seconds_between_lines_) {
    print(fmt::format("{}/{} {}", done, games_, make_text()));
    since_progress_line_ = {};
  }
  if (since_bar_ && since_bar_->seconds() < kSecondsBetweenBars) return;
  bar_.show(static_cast<std::uint64_t>(done), fitted_beside_bar(make_text()));
  since_bar_.emplace();
}

void Console::note(std::string_view text) {
  const std::lock_guard lock(mutex_);
  print(text);
}

void Console::note_once(const std::string& subject, std::string_view details) {
  constexpr std::size_t kMostNoted = 100;  // an engine may word each warning differently
  const std::lock_guard lock(mutex_);
  if (noted_.size() < kMostNoted && noted_.insert(subject).second)
    print(std::string(subject).append(details));
}

LineLogger Console::line_logger(int worker, int engine) {
  if (!log_) return {};
  return [this, &log = *log_, worker, engine](std::int64_t game, char direction, std::string_view line) {
    const std::lock_guard lock(mutex_);
    log.append(fmt::format("{:.4f} game {} worker {} engine {} {} {}\n", since_start_.seconds(), game, worker,
                           engine, direction, printable(line)));
  };
}

void Console::print(std::string_view text) {
  bar_.erase();
  std::fputs(std::string(text).append("\n").c_str(), stderr);
}

}  // namespace cornerstone::match

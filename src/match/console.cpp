#include "match/console.h"

#include <fmt/format.h>

#include <cstdio>

namespace cornerstone::match {

Console::Console(std::int64_t games, const std::optional<std::filesystem::path>& log)
    : games_(games), bar_(static_cast<std::uint64_t>(games)) {
  if (log) log_.emplace(*log);
}

void Console::show_progress(std::int64_t done, std::string_view score) {
  constexpr double kSecondsBetweenLines = 60;
  const std::lock_guard lock(mutex_);
  if (since_progress_line_.seconds() >= kSecondsBetweenLines) {
    print(fmt::format("{}/{} {}", done, games_, score));
    since_progress_line_ = {};
  }
  bar_.show(static_cast<std::uint64_t>(done), score);
}

void Console::note(std::string_view text) {
  const std::lock_guard lock(mutex_);
  print(text);
}

void Console::note_once(const std::string& text) {
  constexpr std::size_t kMostNoted = 100;  // an engine may word each warning differently
  const std::lock_guard lock(mutex_);
  if (noted_.size() < kMostNoted && noted_.insert(text).second) print(text);
}

Eavesdropper Console::eavesdropper(std::string label) {
  if (!log_) return {};
  return [this, &log = *log_, label = std::move(label)](char direction, std::string_view line) {
    const std::lock_guard lock(mutex_);
    log.append(fmt::format("{:.4f} {} {} {}\n", since_start_.seconds(), label, direction, printable(line)));
  };
}

void Console::print(std::string_view text) {
  bar_.erase();
  std::fputs(std::string(text).append("\n").c_str(), stderr);
}

}  // namespace cornerstone::match

#include "match/system/child_process.h"

#include <algorithm>
#include <thread>
#include <utility>

#include "base/text.h"

namespace cornerstone::match {

using namespace std::chrono_literals;

Deadline deadline_in(double seconds) {
  return std::chrono::steady_clock::now() +
         std::chrono::duration_cast<Deadline::duration>(std::chrono::duration<double>(seconds));
}

void ChildProcess::send(std::string_view line, Deadline deadline) {
  if (!process_->write(std::string(line) + '\n', deadline)) throw lateness();
}

std::string_view ChildProcess::read_line(Deadline deadline) {
  const std::optional<std::string_view> line = read_line_or_end(deadline);
  if (!line) throw ending();
  return *line;
}

std::optional<std::string_view> ChildProcess::read_line_or_end(Deadline deadline) {
  std::size_t end = received_.find('\n', line_start_);
  while (end == std::string::npos && !output_has_ended_) {
    received_.erase(0, std::exchange(line_start_, 0));
    const std::size_t kept = std::min(received_.size(), kMaxLineBytes);
    received_.resize(kept);
    const std::optional<std::string_view> bytes = process_->read(deadline);
    if (!bytes) throw lateness();
    output_has_ended_ = bytes->empty();
    received_ += *bytes;
    end = received_.find('\n', kept);
  }
  if (line_start_ >= received_.size()) return std::nullopt;
  end = std::min(end, received_.size());
  std::string_view line =
      std::string_view(received_).substr(line_start_, std::min(end - line_start_, kMaxLineBytes));
  line_start_ = end + 1;
  if (line.ends_with('\r')) line.remove_suffix(1);
  return line;
}

void ChildProcess::listen_to_errors(std::function<void(std::string_view)> listener) {
  constexpr std::size_t kLongestPart = 4096;
  on_error_line_ = std::move(listener);
  process_->listen_to_errors([this](std::string_view bytes) {
    for (const char byte : bytes) {
      if (byte != '\n' && byte != '\r') error_line_ += byte;
      if (byte == '\n' || error_line_.size() == kLongestPart) on_error_line_(std::exchange(error_line_, {}));
    }
  });
}

void ChildProcess::flush_errors() {
  process_->recent_errors();
  if (!error_line_.empty()) on_error_line_(std::exchange(error_line_, {}));
}

NoResponse ChildProcess::ending() {
  const std::optional<Exit> exit = process_->wait_for_exit(2s);
  // A shutdown or a scheduler signals every process in turn. Give ours time to come, before blaming the
  // child.
  if (exit && exit->was_terminated) std::this_thread::sleep_for(500ms);
  return {false, (exit ? exit->text : "closed its output") + last_words()};
}

NoResponse ChildProcess::lateness() {
  if (process_->wait_for_exit(0ms)) return ending();  // a descendant is holding its pipes open
  return {true, "did not answer in time" + last_words()};
}

std::string ChildProcess::last_words() {
  flush_errors();
  const std::string_view words = trim(process_->recent_errors());
  return words.empty() ? "" : " (stderr: " + printable(words.substr(words.rfind('\n') + 1)) + ")";
}

}  // namespace cornerstone::match

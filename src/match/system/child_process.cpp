#include "match/system/child_process.h"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <mutex>
#include <thread>

#include "base/text.h"

namespace cornerstone::match {
namespace {

using namespace std::chrono_literals;

using Block = std::array<char, 1 << 16>;

bool is_worth_retrying() { return errno == EINTR || errno == EAGAIN; }

// Closes the descriptor at its end.
std::string_view read_some(Descriptor& descriptor, Block& block) {
  const ssize_t size = read(descriptor.number(), block.data(), block.size());
  if (size > 0) return {block.data(), static_cast<std::size_t>(size)};
  if (size == 0 || !is_worth_retrying()) descriptor.close();
  return {};
}

Descriptor without_blocking(Descriptor descriptor) {
  fcntl(descriptor.number(), F_SETFL, O_NONBLOCK);
  return descriptor;
}

}  // namespace

Deadline deadline_in(double seconds) {
  return std::chrono::steady_clock::now() +
         std::chrono::duration_cast<Deadline::duration>(std::chrono::duration<double>(seconds));
}

ChildProcess::ChildProcess(const Command& command) {
  // One start at a time, or a child could inherit another's pipe in the moment when that is being made.
  static std::mutex starting;
  const std::lock_guard lock(starting);
  group_ = std::make_unique<ProcessGroup>();
  Pipe input, output, errors;
  group_->start(command, {std::move(input.reading), std::move(output.writing), std::move(errors.writing)});
  input_ = without_blocking(std::move(input.writing));
  output_ = without_blocking(std::move(output.reading));
  errors_ = without_blocking(std::move(errors.reading));
}

void ChildProcess::send(std::string_view line, Deadline deadline) {
  const std::string text = std::string(line) + '\n';
  for (std::string_view rest = text; !rest.empty() && input_.is_open();) {
    const ssize_t size = write(input_.number(), rest.data(), rest.size());
    if (size >= 0) {
      rest.remove_prefix(static_cast<std::size_t>(size));
    } else if (is_worth_retrying()) {
      await(input_, POLLOUT, deadline);
    } else {
      input_.close();
    }
  }
}

std::string_view ChildProcess::read_line(Deadline deadline) {
  const std::optional<std::string_view> line = read_line_or_end(deadline);
  if (!line) throw ending();
  return *line;
}

std::optional<std::string_view> ChildProcess::read_line_or_end(Deadline deadline) {
  std::size_t end = received_.find('\n', line_start_);
  while (end == std::string::npos && output_.is_open()) {
    received_.erase(0, std::exchange(line_start_, 0));
    const std::size_t kept = std::min(received_.size(), kMaxLineBytes);
    received_.resize(kept);
    await(output_, POLLIN, deadline);
    receive_output();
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

Silence ChildProcess::ending() {
  const std::optional<Exit> exit = group_->wait_for_exit(2s);
  // A shutdown or a scheduler signals every process in turn. Give ours time to come, before blaming the
  // child.
  if (exit && exit->was_terminated()) std::this_thread::sleep_for(500ms);
  receive_errors();
  return {false, (exit ? exit->text() : "closed its output") + last_words()};
}

// Meanwhile keeps the child's stderr from filling up.
void ChildProcess::await(const Descriptor& descriptor, short event, Deadline deadline) {
  while (true) {
    const auto left =
        std::chrono::ceil<std::chrono::milliseconds>(deadline - std::chrono::steady_clock::now());
    if (left <= 0ms) {
      if (group_->wait_for_exit(0ms)) throw ending();  // a descendant is holding its pipes open
      throw Silence(true, "did not answer in time" + last_words());
    }
    std::array<pollfd, 2> watched = {{{descriptor.number(), event, 0}, {errors_.number(), POLLIN, 0}}};
    poll(watched.data(), watched.size(), static_cast<int>(std::min(left, 60'000ms).count()));
    if (watched[1].revents != 0) receive_errors();
    if (watched[0].revents != 0) return;
  }
}

void ChildProcess::receive_output() {
  Block block;
  received_ += read_some(output_, block);
}

void ChildProcess::receive_errors() {
  constexpr std::size_t kKeptBytes = 200;
  if (!errors_.is_open()) return;
  Block block;
  recent_errors_ += read_some(errors_, block);
  if (recent_errors_.size() > kKeptBytes) recent_errors_.erase(0, recent_errors_.size() - kKeptBytes);
}

std::string ChildProcess::last_words() const {
  const std::string_view words = trim(recent_errors_);
  return words.empty() ? "" : " (stderr: " + printable(words.substr(words.rfind('\n') + 1)) + ")";
}

}  // namespace cornerstone::match

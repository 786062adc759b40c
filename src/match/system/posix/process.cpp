#include "match/system/process.h"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <mutex>

#include "match/system/posix/process_group.h"

namespace cornerstone::match {
namespace {

bool is_worth_retrying() { return errno == EINTR || errno == EAGAIN; }

Descriptor without_blocking(Descriptor descriptor) {
  fcntl(descriptor.number(), F_SETFL, O_NONBLOCK);
  return descriptor;
}

class PosixProcess final : public Process {
 public:
  explicit PosixProcess(const Command& command) {
    Pipe input, output, errors;
    group_.start(command, {std::move(input.reading), std::move(output.writing), std::move(errors.writing)});
    input_ = without_blocking(std::move(input.writing));
    output_ = without_blocking(std::move(output.reading));
    errors_ = without_blocking(std::move(errors.reading));
  }

  bool write(std::string_view bytes, Deadline deadline) override {
    while (!bytes.empty() && input_.is_open()) {
      const ssize_t size = ::write(input_.number(), bytes.data(), bytes.size());
      if (size >= 0) {
        bytes.remove_prefix(static_cast<std::size_t>(size));
      } else if (!is_worth_retrying()) {
        input_.close();
      } else if (!await(input_, POLLOUT, deadline)) {
        return false;
      }
    }
    return true;
  }

  void close_input() override { input_.close(); }

  std::optional<std::string_view> read(Deadline deadline) override {
    std::string_view bytes;
    while (bytes.empty() && output_.is_open()) {
      if (!await(output_, POLLIN, deadline)) return std::nullopt;
      bytes = read_some(output_);
    }
    return bytes;
  }

  std::optional<Exit> wait_for_exit(std::chrono::milliseconds patience) override {
    return group_.wait_for_exit(patience);
  }

  std::chrono::microseconds cpu_time() override { return group_.cpu_time(); }

 private:
  std::string_view read_errors() override { return errors_.is_open() ? read_some(errors_) : ""; }

  // Closes the descriptor at its end.
  std::string_view read_some(Descriptor& descriptor) {
    const ssize_t size = ::read(descriptor.number(), block_.data(), block_.size());
    if (size > 0) return {block_.data(), static_cast<std::size_t>(size)};
    if (size == 0 || !is_worth_retrying()) descriptor.close();
    return {};
  }

  bool await(const Descriptor& descriptor, short event, Deadline deadline) {
    while (const int patience = milliseconds_to_wait(deadline)) {
      std::array<pollfd, 2> watched = {{{descriptor.number(), event, 0}, {errors_.number(), POLLIN, 0}}};
      poll(watched.data(), watched.size(), patience);
      if (watched[1].revents != 0) receive_errors();
      if (watched[0].revents != 0) return true;
    }
    return false;
  }

  ProcessGroup group_;
  Descriptor input_;
  Descriptor output_;
  Descriptor errors_;
  std::array<char, 1 << 16> block_;
};

}  // namespace

std::unique_ptr<Process> start_process(const Command& command) {
  // One start at a time, or a child could inherit another's pipe in the moment when that is being made.
  static std::mutex starting;
  const std::lock_guard lock(starting);
  return std::make_unique<PosixProcess>(command);
}

}  // namespace cornerstone::match

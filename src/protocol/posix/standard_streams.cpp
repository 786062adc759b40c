#include "protocol/standard_streams.h"

#include <poll.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <thread>

namespace cornerstone::protocol {
namespace {

short wait_for(int descriptor, short events) {
  pollfd watched{descriptor, events, 0};
  while (poll(&watched, 1, -1) < 0 && errno == EINTR) {
  }
  return watched.revents;
}

// Some hosts hand over pipes that do not block.
bool may_retry(int descriptor, short event) {
  if (errno != EAGAIN) return errno == EINTR;
  wait_for(descriptor, event);
  return true;
}

}  // namespace

std::size_t read_input(std::span<char> buffer) {
  while (true) {
    const ssize_t size = read(STDIN_FILENO, buffer.data(), buffer.size());
    if (size >= 0) return static_cast<std::size_t>(size);
    if (!may_retry(STDIN_FILENO, POLLIN)) return 0;
  }
}

void write_output_or_exit(std::string_view text) {
  while (!text.empty()) {
    const ssize_t size = write(STDOUT_FILENO, text.data(), text.size());
    if (size >= 0) {
      text.remove_prefix(static_cast<std::size_t>(size));
    } else if (errno == EPIPE) {
      std::_Exit(EXIT_SUCCESS);
    } else if (!may_retry(STDOUT_FILENO, POLLOUT)) {
      std::perror("cornerstone: cannot write the output");
      std::_Exit(EXIT_FAILURE);
    }
  }
}

void exit_when_output_closes() {
  std::signal(SIGPIPE, SIG_IGN);
  std::thread([] {
    if ((wait_for(STDOUT_FILENO, 0) & (POLLERR | POLLHUP)) != 0) std::_Exit(EXIT_SUCCESS);
  }).detach();
}

}  // namespace cornerstone::protocol

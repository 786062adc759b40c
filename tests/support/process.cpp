#include "support/process.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <stdexcept>

#include "base/text.h"
#include "support/paths.h"

namespace cornerstone::test {
namespace {

constexpr int kPatienceMs = 180'000;

void close_pipe(int& descriptor) {
  if (descriptor >= 0) close(descriptor);
  descriptor = -1;
}

std::array<int, 2> open_pipe() {
  std::array<int, 2> ends{};
  if (pipe(ends.data()) != 0) throw std::runtime_error("cannot open a pipe");
  for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
  return ends;
}

void receive(int& descriptor, std::string& text) {
  std::array<char, 1 << 16> block;
  const ssize_t size = read(descriptor, block.data(), block.size());
  if (size <= 0) return close_pipe(descriptor);
  text.append(block.data(), static_cast<std::size_t>(size));
}

}  // namespace

Process::Process(const std::vector<std::string>& command) {
  std::signal(SIGPIPE, SIG_IGN);
  std::vector<char*> arguments;
  arguments.reserve(command.size() + 1);
  for (const std::string& word : command) arguments.push_back(const_cast<char*>(word.c_str()));
  arguments.push_back(nullptr);
  const auto in = open_pipe(), out = open_pipe(), err = open_pipe();
  id_ = fork();
  if (id_ < 0) throw std::runtime_error("cannot start " + command.front());
  if (id_ == 0) {
    std::signal(SIGPIPE, SIG_DFL);
    dup2(in[0], STDIN_FILENO);
    dup2(out[1], STDOUT_FILENO);
    dup2(err[1], STDERR_FILENO);
    execvp(arguments[0], arguments.data());
    _exit(127);
  }
  for (const int end : {in[0], out[1], err[1]}) close(end);
  in_ = in[1];
  out_ = out[0];
  err_ = err[0];
  fcntl(in_, F_SETFL, O_NONBLOCK);
}

Process::~Process() {
  for (int* descriptor : {&in_, &out_, &err_}) close_pipe(*descriptor);
  if (id_ < 0) return;
  kill(id_, SIGKILL);
  waitpid(id_, nullptr, 0);
}

// Reads while it writes, so that neither side can block the other on a full pipe.
void Process::exchange(std::string_view& unsent) {
  std::array<pollfd, 3> pipes = {
      {{unsent.empty() ? -1 : in_, POLLOUT, 0}, {out_, POLLIN, 0}, {err_, POLLIN, 0}}};
  if (poll(pipes.data(), pipes.size(), kPatienceMs) == 0) {
    throw std::runtime_error("the program hangs, after printing: " + received_.out + received_.err);
  }
  if (pipes[0].revents != 0) {
    const ssize_t sent = write(in_, unsent.data(), unsent.size());
    if (sent >= 0) unsent.remove_prefix(static_cast<std::size_t>(sent));
    if (sent < 0 && errno != EAGAIN) unsent = {};
  }
  if (pipes[1].revents != 0) receive(out_, received_.out);
  if (pipes[2].revents != 0) receive(err_, received_.err);
}

void Process::send(std::string_view text) {
  while (!text.empty()) exchange(text);
}

std::string Process::read_line() {
  std::string_view nothing;
  while (received_.out.find('\n') == std::string::npos) {
    if (out_ < 0) throw std::runtime_error("the output ended early; stderr has: " + received_.err);
    exchange(nothing);
  }
  std::string line = received_.out.substr(0, received_.out.find('\n'));
  received_.out.erase(0, line.size() + 1);
  return line;
}

std::vector<std::string> Process::read_until(std::string_view start) {
  std::vector<std::string> lines;
  while (lines.empty() || !lines.back().starts_with(start)) lines.push_back(read_line());
  return lines;
}

std::string Process::ask(std::string_view line, std::string_view start) {
  send_line(line);
  return read_until(start).back();
}

void Process::close_input() { close_pipe(in_); }
void Process::close_output() { close_pipe(out_); }

Finished Process::wait() {
  std::string_view nothing;
  while (out_ >= 0 || err_ >= 0) exchange(nothing);
  int status = 0;
  waitpid(id_, &status, 0);
  id_ = -1;
  received_.exit_code = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
  return received_;
}

Finished run(const std::vector<std::string>& command, std::string_view input) {
  Process process(command);
  process.send(input);
  process.close_input();
  return process.wait();
}

Finished run_cornerstone(std::vector<std::string> arguments, std::string_view input) {
  arguments.insert(arguments.begin(), program());
  return run(arguments, input);
}

std::vector<std::string> lines_of(std::string_view text) {
  std::vector<std::string_view> lines = split(text, '\n');
  if (lines.back().empty()) lines.pop_back();
  return {lines.begin(), lines.end()};
}

}  // namespace cornerstone::test

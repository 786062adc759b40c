#include "match/system/posix/process_group.h"

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <thread>

#include "base/error.h"
#include "base/system.h"
#include "match/system/posix/cpu_time.h"

#ifdef __linux__
#include <sched.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#endif

namespace cornerstone::match {
namespace {

constexpr int kMaxDescriptors = 1 << 14;

// These four run between fork and exec, where a program with threads may make only system calls.

void close_from(int first) {
#ifdef SYS_close_range
  if (syscall(SYS_close_range, first, ~0U, 0) == 0) return;
#endif
  for (int number = first; number < kMaxDescriptors; ++number) close(number);
}

[[noreturn]] void become_guard(int lifeline) {
  if (setpgid(0, 0) != 0) _exit(1);
  sigset_t all;
  sigfillset(&all);
  sigprocmask(SIG_SETMASK, &all, nullptr);
  dup2(lifeline, STDIN_FILENO);
  close_from(STDIN_FILENO + 1);
  char byte = 0;
  while (read(STDIN_FILENO, &byte, 1) < 0 && errno == EINTR) continue;
  kill(0, SIGKILL);
  _exit(0);
}

bool bind_to(const std::vector<int>& cpus) {
  if (cpus.empty()) return true;
#ifdef __linux__
  cpu_set_t set;
  CPU_ZERO(&set);
  for (const int cpu : cpus) CPU_SET(cpu, &set);
  return sched_setaffinity(0, sizeof set, &set) == 0;
#else
  errno = ENOTSUP;
  return false;
#endif
}

[[noreturn]] void become_child(char* const* words, const Command& command, const StandardStreams& streams,
                               pid_t group, int failure_report) {
#ifdef __linux__
  prctl(PR_SET_PDEATHSIG, SIGKILL);  // for when the guard is killed together with this program
#endif
  std::signal(SIGPIPE, SIG_DFL);
  sigset_t none;
  sigemptyset(&none);
  sigprocmask(SIG_SETMASK, &none, nullptr);
  if (setpgid(0, group) == 0 && dup2(streams.input.number(), STDIN_FILENO) >= 0 &&
      dup2(streams.output.number(), STDOUT_FILENO) >= 0 &&
      dup2(streams.errors.number(), STDERR_FILENO) >= 0 && bind_to(command.cpus) &&
      (command.folder.empty() || chdir(command.folder.c_str()) == 0)) {
    execv(words[0], words);
  }
  const int cause = errno;
  _exit(write(failure_report, &cause, sizeof cause) < 0 ? 126 : 127);
}

// The usual soft limit would allow only about 120 games at once.
void allow_many_descriptors() {
  rlimit limit{};
  if (getrlimit(RLIMIT_NOFILE, &limit) != 0 || limit.rlim_cur >= kMaxDescriptors) return;
  limit.rlim_cur = std::min<rlim_t>(limit.rlim_max, kMaxDescriptors);
  setrlimit(RLIMIT_NOFILE, &limit);
}

pid_t fork_or_throw() {
  const pid_t id = fork();
  if (id < 0) throw Error(ErrorCode::no_memory, "cannot start a process: " + last_system_error().message());
  return id;
}

void reap(pid_t id) {
  while (waitpid(id, nullptr, 0) < 0 && errno == EINTR) continue;
}

Exit exit_by_signal(int number) {
  return {.text = "was killed by signal " + std::to_string(number),
          .was_terminated = number == SIGTERM || number == SIGKILL || number == SIGINT || number == SIGHUP};
}

}  // namespace

bool may_bind_to_cpu([[maybe_unused]] int cpu) {
#ifdef __linux__
  cpu_set_t set;
  return sched_getaffinity(0, sizeof set, &set) == 0 && CPU_ISSET(cpu, &set);
#else
  return false;
#endif
}

ProcessGroup::ProcessGroup() {
  std::signal(SIGPIPE, SIG_IGN);  // writing to a child that has gone is an error to handle
  std::signal(SIGCHLD, SIG_DFL);  // if it were inherited as ignored, no exit could be waited for
  allow_many_descriptors();
  Pipe lifeline;
  guard_ = fork_or_throw();
  if (guard_ == 0) become_guard(lifeline.reading.number());
  setpgid(guard_, guard_);  // here too, so that the group exists before the child joins it
  lifeline_ = std::move(lifeline.writing);
}

ProcessGroup::~ProcessGroup() {
  kill(-guard_, SIGKILL);
  reap(guard_);
  if (child_ < 0) return;
  kill(child_, SIGKILL);  // it may have left the group
  reap(child_);
}

void ProcessGroup::start(const Command& command, StandardStreams streams) {
  std::vector<std::string> words = {locate(command).string()};
  words.insert(words.end(), command.arguments.begin(), command.arguments.end());
  std::vector<char*> pointers(words.size() + 1);
  for (std::size_t i = 0; i < words.size(); ++i) pointers[i] = words[i].data();

  Pipe failure;
  child_ = fork_or_throw();
  if (child_ == 0) {
    become_child(pointers.data(), command, streams, guard_, failure.writing.number());
  }
  failure.writing.close();
  int cause = 0;
  while (read(failure.reading.number(), &cause, sizeof cause) < 0 && errno == EINTR) continue;
  if (cause != 0) throw cannot_run(command, std::generic_category().message(cause));
}

std::optional<Exit> ProcessGroup::wait_for_exit(std::chrono::milliseconds patience) const {
  const auto end = std::chrono::steady_clock::now() + patience;
  for (;; std::this_thread::sleep_for(std::chrono::milliseconds(1))) {
    siginfo_t news{};
    // The child is left unreaped, so that its id stays ours and its CPU time can still be read.
    waitid(P_PID, static_cast<id_t>(child_), &news, WEXITED | WNOHANG | WNOWAIT);
    if (news.si_pid == child_) {
      return news.si_code == CLD_EXITED ? Exit::with_code(news.si_status) : exit_by_signal(news.si_status);
    }
    if (std::chrono::steady_clock::now() >= end) return std::nullopt;
  }
}

std::chrono::microseconds ProcessGroup::cpu_time() {
  if (members_.empty()) {
    members_ = processes_in_group(guard_);
    std::erase_if(members_, [this](int id) { return id == guard_ || id == child_; });
    members_.push_back(child_);
  }
  std::chrono::nanoseconds total{};
  for (const pid_t member : members_) total += cpu_time_of(member);
  return std::chrono::duration_cast<std::chrono::microseconds>(total);
}

}  // namespace cornerstone::match

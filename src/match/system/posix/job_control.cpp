// SIGCONT is blocked and left pending. A handler would not do: it runs on one thread, and another could judge
// a game before it has.
#include "match/system/job_control.h"

#include <csignal>

namespace cornerstone::match {
namespace {

sigset_t continuation_signal() {
  sigset_t signals;
  sigemptyset(&signals);
  sigaddset(&signals, SIGCONT);
  return signals;
}

}  // namespace

void watch_for_continuation() {
  std::signal(SIGCONT, [](int) {});  // some systems drop a blocked signal that has no handler
  const sigset_t signals = continuation_signal();
  pthread_sigmask(SIG_BLOCK, &signals, nullptr);
}

bool take_continuation() {
  sigset_t pending;
  if (sigpending(&pending) != 0 || sigismember(&pending, SIGCONT) != 1) return false;
  // Unblocking delivers it. Unlike sigwait, that cannot hang if a new stop has just cancelled it.
  const sigset_t signals = continuation_signal();
  pthread_sigmask(SIG_UNBLOCK, &signals, nullptr);
  pthread_sigmask(SIG_BLOCK, &signals, nullptr);
  return true;
}

}  // namespace cornerstone::match

#include "protocol/loop.h"

#include <thread>

#include "base/files.h"
#include "protocol/queue.h"

namespace cornerstone::protocol {
namespace {

// Nothing is answered while a command waits for a pipe, but its other end needs a moment to start.
constexpr std::chrono::seconds kLongestIdlePipe(2);

void run_in_sequence(Interpreter& interpreter, BackgroundSearch& search, LineReader& reader) {
  while (const std::optional<InputLine> line = reader.next()) {
    if (!interpreter.run(*line)) return;
    while (search.is_active()) interpreter.finish_search();
  }
}

bool may_run_next(Queue& queue, const BackgroundSearch& search) {
  if (queue.is_empty()) return false;
  if (!search.is_active() || queue.next_timing() == Timing::at_once) return true;
  return queue.next_timing() == Timing::reads_only && search.is_open_ended();
}

// Asked only when the next command cannot run during the search.
bool must_stop(Queue& queue, const BackgroundSearch& search) {
  if (search.is_open_ended()) return !queue.is_empty() || queue.is_exhausted();
  return queue.holds_interruption() || (search.is_on_game_clock() && queue.holds_quit());
}

// Does a command's long work on another thread, so that this one can look out for an interruption.
void run_until_interrupted(const std::function<void(const Control&)>& work, Queue& queue, Inbox& inbox) {
  BackgroundSearch runner;
  runner.set_wake_up([&inbox] { inbox.wake(); });
  runner.start({}, [&work](const Control& control) { return work(control), Report(); }, {});
  while (!runner.has_answer()) {
    if (queue.holds_interruption()) runner.stop();
    queue.add(inbox.collect(true));
  }
  runner.finish();
}

void run_alongside_searches(Interpreter& interpreter, BackgroundSearch& search, Queue& queue, Inbox& inbox) {
  for (bool is_idle = true; search.is_active() || !queue.is_exhausted();) {
    queue.add(inbox.collect(is_idle));
    is_idle = false;
    if (may_run_next(queue, search)) {
      const InputLine line = queue.take();
      inbox.release(line);
      if (!interpreter.run(line)) return;
    } else if (search.has_answer() || (search.is_active() && must_stop(queue, search))) {
      search.stop();
      interpreter.finish_search();
    } else {
      is_idle = true;
    }
  }
}

}  // namespace

bool run_loop(const Context& context, std::optional<DialectKind> dialect, LineReader::Source source) {
  const IdleLimit idle_limit(kLongestIdlePipe);
  Interpreter interpreter(context, dialect);
  BackgroundSearch& search = context.engine.background();
  LineReader reader(std::move(source));
  if (context.is_batch) {
    run_in_sequence(interpreter, search, reader);
  } else {
    // The reading thread may still be blocked when the loop ends, so it owns what it uses.
    const auto inbox = std::make_shared<Inbox>();
    search.set_wake_up([inbox] { inbox->wake(); });
    std::thread([inbox, reader = std::move(reader)]() mutable {
      while (std::optional<InputLine> line = reader.next()) inbox->post(std::move(*line));
      inbox->post_end();
    }).detach();
    Queue queue(interpreter);
    context.engine.set_supervisor([&](const auto& work) { run_until_interrupted(work, queue, *inbox); });
    run_alongside_searches(interpreter, search, queue, *inbox);
    context.engine.set_supervisor({});
  }
  search.abandon();
  return !interpreter.has_failed();
}

}  // namespace cornerstone::protocol

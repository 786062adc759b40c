#include "protocol/loop.h"

#include <thread>

#include "base/files.h"
#include "engine/background_search.h"
#include "protocol/queue.h"

namespace cornerstone::protocol {
namespace {

// Nothing is answered while a command waits for a pipe, but its other end needs a moment to start.
constexpr std::chrono::seconds kLongestIdlePipe(2);

// It needs no thread for reading.
bool run_in_sequence(const Context& context, std::optional<DialectKind> dialect, LineReader& reader) {
  const IdleLimit idle_limit(kLongestIdlePipe);
  Interpreter interpreter(context, dialect);
  for (std::optional<InputLine> line = reader.next(); line && interpreter.run(*line); line = reader.next()) {
    while (context.engine.background().is_active()) interpreter.finish_search();
  }
  context.engine.background().abandon();
  return !interpreter.has_failed();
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
void run_until_interrupted(const std::function<void(const Control&)>& work, BackgroundSearch& runner,
                           Queue& queue, Inbox& inbox) {
  const auto work_with_no_report = [&work](const Control& control) {
    work(control);
    return Report();
  };
  runner.start({}, work_with_no_report, {});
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
    if (queue.is_abandoned()) return;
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

bool run_loop(const Context& context, std::optional<DialectKind> dialect,
              const std::shared_ptr<Inbox>& inbox) {
  const IdleLimit idle_limit(kLongestIdlePipe);
  Interpreter interpreter(context, dialect);
  Engine& engine = context.engine;
  Queue queue(interpreter, context.is_batch);
  BackgroundSearch runner;
  engine.background().set_wake_up([inbox] { inbox->wake(); });
  runner.set_wake_up([inbox] { inbox->wake(); });
  engine.set_supervisor([&](const auto& work) { run_until_interrupted(work, runner, queue, *inbox); });
  // However the loop ends, no search may outlive the dialect that it reports to.
  const auto leave = [&] {
    engine.set_supervisor({});
    engine.background().abandon();
  };
  try {
    run_alongside_searches(interpreter, engine.background(), queue, *inbox);
  } catch (...) {
    leave();
    throw;
  }
  leave();
  return !interpreter.has_failed();
}

bool run_loop(const Context& context, std::optional<DialectKind> dialect, LineReader::Source source) {
  LineReader reader(std::move(source));
  if (context.is_batch) return run_in_sequence(context, dialect, reader);
  // The reading thread may still be blocked when the loop ends, so it owns what it uses.
  const auto inbox = std::make_shared<Inbox>();
  std::thread([inbox, reader = std::move(reader)]() mutable {
    while (std::optional<InputLine> line = reader.next()) inbox->post(std::move(*line));
    inbox->post_end();
  }).detach();
  return run_loop(context, dialect, inbox);
}

}  // namespace cornerstone::protocol

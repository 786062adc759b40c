#include "protocol/loop.h"

#include <deque>
#include <new>
#include <thread>

#include "protocol/inbox.h"

namespace cornerstone::protocol {
namespace {

// Runs lines in the dialect that the first of them picks. Until one does, errors are given as in UCI.
class Interpreter {
 public:
  Interpreter(const Context& context, std::optional<DialectKind> kind)
      : context_(context),
        dialect_(make_dialect(kind.value_or(DialectKind::uci), context)),
        is_chosen_(kind) {}

  bool has_failed() const { return has_failed_; }

  Timing timing_of(const InputLine& line) const {
    const Timing timing = dialect_->timing_of(split_words(line.text));
    return line.is_too_long && timing != Timing::in_turn ? Timing::reads_only : timing;
  }

  // Returns false after a command that quits.
  bool run(const InputLine& line) {
    context_.output.log_command(line.text);
    const std::vector<std::string_view> command = split_words(line.text);
    if (!is_chosen_) choose_dialect(command);
    guarded(command, [&] {
      if (line.is_too_long) throw Error(ErrorCode::too_long, "a line may be 1 MiB long at most");
      dialect_->execute(command);
    });
    return line.is_too_long || dialect_->timing_of(command) != Timing::quits;
  }

  void finish_search() {
    static constexpr std::string_view kGo = "go";
    guarded({&kGo, 1}, [&] { context_.engine.background().finish(); });
  }

 private:
  void choose_dialect(Words command) {
    const std::optional<DialectKind> kind = recognise_dialect(command);
    if (kind) dialect_ = make_dialect(*kind, context_);
    is_chosen_ = kind.has_value();
  }

  template <class Action>
  void guarded(Words command, Action action) {
    try {
      return action();
    } catch (const Error& error) {
      dialect_->refuse(command, error);
    } catch (const std::bad_alloc&) {
      dialect_->refuse(command,
                       Error(ErrorCode::no_memory, "out of memory; try a smaller Hash or fewer Threads"));
    }
    has_failed_ = true;
  }

  Context context_;
  std::unique_ptr<Dialect> dialect_;
  bool is_chosen_;
  bool has_failed_ = false;
};

void run_in_sequence(Interpreter& interpreter, BackgroundSearch& search, LineReader& reader) {
  while (const std::optional<InputLine> line = reader.next()) {
    if (!interpreter.run(*line)) return;
    while (search.is_active()) interpreter.finish_search();
  }
}

// The lines that wait their turn. It looks ahead through them only when a search makes that matter.
class Queue {
 public:
  explicit Queue(const Interpreter& interpreter) : interpreter_(interpreter) {}

  void add(Inbox::Delivery delivery) {
    for (InputLine& line : delivery.lines) lines_.push_back(std::move(line));
    input_has_ended_ |= delivery.input_has_ended;
  }

  bool is_empty() const { return lines_.empty(); }
  bool is_exhausted() const { return is_empty() && input_has_ended_; }
  Timing next_timing() { return look_ahead(), timings_.front(); }
  bool holds_interruption() { return look_ahead(), interruptions_ > 0; }
  bool holds_quit() { return look_ahead(), has_quit_ || input_has_ended_; }

  InputLine take() {
    InputLine line = std::move(lines_.front());
    lines_.pop_front();
    if (!timings_.empty()) {
      interruptions_ -= timings_.front() == Timing::interrupts ? 1 : 0;
      timings_.pop_front();
    }
    return line;
  }

 private:
  void look_ahead() {
    while (timings_.size() < lines_.size()) {
      timings_.push_back(interpreter_.timing_of(lines_[timings_.size()]));
      interruptions_ += timings_.back() == Timing::interrupts ? 1 : 0;
      has_quit_ |= timings_.back() == Timing::quits;
    }
  }

  const Interpreter& interpreter_;
  std::deque<InputLine> lines_;
  std::deque<Timing> timings_;  // of the first lines
  int interruptions_ = 0;
  bool has_quit_ = false;
  bool input_has_ended_ = false;
};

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

void run_alongside_searches(Interpreter& interpreter, BackgroundSearch& search, Inbox& inbox) {
  Queue queue(interpreter);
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
    run_alongside_searches(interpreter, search, *inbox);
  }
  search.abandon();
  return !interpreter.has_failed();
}

}  // namespace cornerstone::protocol

#include "match/system/process.h"

#include "match/system/windows/job.h"
#include "match/system/windows/pipe.h"

namespace cornerstone::match {
namespace {

class WindowsProcess final : public Process {
 public:
  explicit WindowsProcess(const Command& command)
      : job_(command, {input_.take_childs_end(), output_.take_childs_end(), errors_.take_childs_end()}) {}

  bool write(std::string_view bytes, Deadline deadline) override {
    while (!bytes.empty() && input_.is_open()) {
      bytes.remove_prefix(input_.write_some(bytes));
      if (input_.is_busy() && !await(input_, deadline)) {
        input_.close();  // or the next write would take this one's end for its own
        return false;
      }
    }
    return true;
  }

  void close_input() override { input_.close(); }

  std::optional<std::string_view> read(Deadline deadline) override {
    std::string_view bytes;
    while (bytes.empty() && output_.is_open()) {
      if (!await(output_, deadline)) return std::nullopt;
      bytes = output_.read_some();
    }
    return bytes;
  }

  std::optional<Exit> wait_for_exit(std::chrono::milliseconds patience) override {
    return job_.wait_for_exit(patience);
  }

  std::chrono::microseconds cpu_time() override { return job_.cpu_time(); }

 private:
  std::string_view read_errors() override { return errors_.read_some(); }

  // Whether the pipe's transfer, if it has one, is done in time.
  bool await(const Pipe& pipe, Deadline deadline) {
    while (const int patience = milliseconds_to_wait(deadline)) {
      if (!pipe.is_busy()) return true;
      receive_errors();
      const bool may_have_more_errors = errors_.is_open() && !errors_.is_busy();
      const std::array events = {pipe.event(), errors_.event()};
      const DWORD woken = WaitForMultipleObjects(errors_.is_busy() ? 2 : 1, events.data(), FALSE,
                                                 may_have_more_errors ? 0 : patience);
      if (woken == WAIT_OBJECT_0) return true;
    }
    return false;
  }

  Pipe input_{Pipe::Direction::to_child};
  Pipe output_{Pipe::Direction::from_child};
  Pipe errors_{Pipe::Direction::from_child};
  Job job_;
};

}  // namespace

std::unique_ptr<Process> start_process(const Command& command) {
  return std::make_unique<WindowsProcess>(command);
}

}  // namespace cornerstone::match

// Runs a program through real pipes. Its time limits only turn a hang into a failure.
#pragma once

#include <sys/types.h>

#include <string>
#include <string_view>
#include <vector>

namespace cornerstone::test {

struct Finished {
  int exit_code = 0;  // 128 plus the signal, if one ended it
  std::string out;
  std::string err;
};

class Process {
 public:
  // The program's path, or its name on PATH, then its arguments.
  explicit Process(const std::vector<std::string>& command);
  ~Process();
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;

  pid_t id() const { return id_; }

  void send(std::string_view text);
  void send_line(std::string_view line) { send(std::string(line) + '\n'); }
  // Throws if the output ends, or nothing comes for minutes.
  std::string read_line();
  // The lines up to and including the first that starts with `start`.
  std::vector<std::string> read_until(std::string_view start);
  // Sends a line, and returns the first reply that starts with `start`.
  std::string ask(std::string_view line, std::string_view start);

  void close_input();
  void close_output();
  // Waits for the exit, with the input still open, and returns the output not yet read.
  Finished wait();

 private:
  void exchange(std::string_view& unsent);

  pid_t id_ = -1;
  int in_ = -1;
  int out_ = -1;
  int err_ = -1;
  Finished received_;
};

Finished run(const std::vector<std::string>& command, std::string_view input = {});
Finished run_cornerstone(std::vector<std::string> arguments, std::string_view input = {});

std::vector<std::string> lines_of(std::string_view text);

}  // namespace cornerstone::test

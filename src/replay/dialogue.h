// One run of the protocol loop, asked one command at a time.
//
// Under --batch a command starts only when the one before has ended. So each is followed by a marker, a
// harmless command with a known answer, and all that comes before that answer is the reply. Nothing depends
// on timing.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "match/system/child_process.h"
#include "protocol/dialects.h"

namespace cornerstone::replay {

// A call that fails throws a std::runtime_error, whose message says what the program did.
class Dialogue {
 public:
  // An empty `program` is this one. Throws an Error if it cannot be run.
  Dialogue(const std::string& program, const std::vector<std::string>& flags, double timeout);

  // The lines of the reply that are not blank. After the last command, the program must end cleanly.
  std::vector<std::string> ask(std::string_view command, bool is_last);

 private:
  struct Marker {
    std::string command;
    std::string answer;
  };

  Marker next_marker();
  // Whether the answer came before the output ended.
  bool read_until(const std::optional<std::string>& answer, match::Deadline deadline);
  void keep(std::string_view line);
  void require_clean_exit();

  match::ChildProcess process_;
  double timeout_;
  std::optional<protocol::DialectKind> dialect_;
  std::int64_t markers_ = 0;
  bool has_ended_ = false;
  std::vector<std::string> reply_;
  std::size_t reply_bytes_ = 0;
};

}  // namespace cornerstone::replay

// What the line loop needs of a protocol. An adapter only parses and prints; the engine does the rest.
#pragma once

#include <string>
#include <vector>

#include "base/error.h"
#include "base/text.h"
#include "engine/engine.h"
#include "engine/options.h"
#include "protocol/output.h"
#include "records/assumed.h"
#include "records/warn.h"

namespace cornerstone::protocol {

// When a command runs if a search is in progress. None ever overtakes an earlier command.
enum class Timing {
  in_turn,     // waits for a bounded search, and stops one that is open-ended
  reads_only,  // waits for a bounded search, and lets one that is open-ended go on
  at_once,     // runs during any search
  interrupts,  // stops every search, hint or perft before it, even while it is itself still queued
  quits,       // like `in_turn`, but also stops a search on a game clock; then the loop ends
};

// A command is a line's words, never empty. They are views into the one line.
class Dialect {
 public:
  virtual ~Dialect() = default;

  // Asked as soon as the command is queued, so it may not depend on earlier commands.
  virtual Timing timing_of(Words command) const = 0;
  virtual void execute(Words command) = 0;
  // Tells the host of an Error that `execute` threw, or of a line that was too long to keep more than its
  // start.
  virtual void refuse(Words command, const Error& error) = 0;
};

inline std::vector<std::string> option_values(const Engine& engine) {
  std::vector<std::string> values;
  for (const Option& option : engine_options()) values.push_back(option.value(engine));
  return values;
}

struct Context {
  Engine& engine;
  Output& output;
  bool is_batch;         // replies may not depend on timing, and nothing can end an open-ended search
  std::string encoding;  // of game files; if empty, what each declares, or UTF-8
  records::Warn warn;    // told when a game file's text may have been garbled; may be empty
  // As the flags left them, in the order of `engine_options`: the defaults that a host is told.
  std::vector<std::string> option_defaults = option_values(engine);

  // For reading a game file that the host names.
  records::Assumed assumed() const {
    records::Assumed assumed(engine.game().shared_rules());
    assumed.encoding = encoding;
    assumed.warn = warn;
    return assumed;
  }
};

}  // namespace cornerstone::protocol

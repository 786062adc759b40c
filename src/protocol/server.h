// The program with no subcommand: an engine that answers on the standard streams.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "protocol/dialects.h"
#include "records/warn.h"

namespace cornerstone::protocol {

struct ServerSettings {
  std::map<std::string_view, int> flagged;  // the values of the options that have flags, by flag
  std::string rules;
  std::vector<std::string> options;    // each as NAME=VALUE
  std::optional<DialectKind> dialect;  // or else the first line picks it
  bool is_batch = false;
  bool refuses_files = false;
  std::string log;       // a file's name; empty for none
  std::string encoding;  // of game files; if empty, what each declares, or UTF-8
  records::Warn warn;    // for what no dialect has a reply for; may be empty
};

// Throws a bad-argument Error for a setting that the engine refuses, or a bad-file Error.
void configure(Engine& engine, const ServerSettings& settings);

// Runs until `quit` or the end of the input, and returns whether every command succeeded. Before it reads
// anything, it may throw as `configure` does.
bool serve(const ServerSettings& settings);

}  // namespace cornerstone::protocol

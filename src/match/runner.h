// Plays the games that a match still needs, several at a time.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "match/openings.h"
#include "match/referee.h"

namespace cornerstone::match {

// What may change from one run of a match to the next.
struct RunOptions {
  int concurrency = 1;
  Timeouts timeouts;
  std::optional<std::filesystem::path> folder;
  std::optional<std::filesystem::path> log;
};

// Returns the final report; progress and forfeits go to stderr. Throws an Error if an engine cannot start or
// the folder cannot be used. The games that had ended by then are kept in the folder.
std::string run_match(const Setup& setup, Openings& openings, const RunOptions& options);

}  // namespace cornerstone::match

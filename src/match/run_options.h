// What may change from one run of a match to the next.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace cornerstone::match {

// The seconds after which an engine is taken to be hung.
struct Timeouts {
  double move = 60;   // beyond any movetime; not for an engine on a clock
  double start = 60;  // to start, and to get ready for each game
};

struct RunOptions {
  int concurrency = 1;
  std::optional<int> shards;  // N, if this run is shard I/N
  std::vector<int> cpus;      // shared out among the workers; empty to leave that to the system
  Timeouts timeouts;
  double progress_seconds = 60;
  std::optional<std::filesystem::path> folder;
  std::optional<std::filesystem::path> log;

  // For games.pgn.
  std::string event;
  std::string site;
  std::vector<std::string> annotations;  // see move_comment.h
};

}  // namespace cornerstone::match

// Which engine plays, and under what limits: the value of --engine.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "match/system/command.h"

namespace cornerstone::match {

enum class Protocol { uci, gtp, nboard };

struct TimeControl {
  double seconds = 0;
  double increment = 0;
};

struct EngineSpec {
  std::string name;
  Command command;
  Protocol protocol = Protocol::uci;
  std::optional<std::string> level;
  std::optional<std::int64_t> depth;
  std::optional<std::int64_t> nodes;
  std::optional<std::int64_t> movetime_ms;
  std::optional<TimeControl> clock;
  std::int64_t time_margin_ms = 0;  // how far the clock may be overstepped
  std::vector<std::pair<std::string, std::string>> options;
  std::string text;  // the same for every order in which the fields can be given

  bool is_timed() const { return clock || movetime_ms; }
  // The option of that name, which stands in for the match's seed. 0 leaves the engine to seed itself.
  std::optional<std::int64_t> seed() const;
};

// Reads comma-separated fields, in which "\," is a comma and "\\" a backslash. Throws a bad-argument Error.
EngineSpec parse_engine_spec(std::string_view text);

}  // namespace cornerstone::match

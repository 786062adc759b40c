// Which engine plays, and under what limits: the value of --engine.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/text.h"
#include "match/fields.h"
#include "match/system/command.h"
#include "match/time_control.h"

namespace cornerstone::match {

enum class Protocol { uci, gtp, nboard };

// The key of each is an option's name.
using OptionValues = std::vector<Field>;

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
  OptionValues options;
  bool restarts = false;  // after every game

  std::string text;  // the same for every order in which the fields can be given
  bool is_named = false;
  std::string program_checksum;  // only a shard works it out

  // Whether this is the other, under other paths. Only its name or its program's bytes can show that.
  bool is_moved_copy_of(const EngineSpec& other) const;

  bool is_timed() const { return clock || movetime_ms; }
  // What a timed engine may fairly spend on a game in which it makes so many moves.
  double seconds_for(std::int64_t moves) const;
  // Whether anything but time ends its searches.
  bool has_search_limit() const { return level || depth || nodes || option("Skill") || option("UCI_Elo"); }

  // The value given for an option, whose name matches in any case.
  std::optional<std::string> option(std::string_view option_name) const;
  // The option of that name, which stands in for the match's seed. 0 leaves the engine to seed itself.
  std::optional<std::int64_t> seed() const { return parse_integer(option("Seed").value_or("")); }
};

// These read a list of fields, and throw a bad-argument Error.
// `shared` holds the fields of --each. The engine's own override them, and its arguments come after theirs.
EngineSpec parse_engine_spec(std::string_view text, std::string_view shared = {});
void check_shared_fields(std::string_view shared);

}  // namespace cornerstone::match

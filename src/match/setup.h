// What defines a match or a tournament, and its stored form.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/rules.h"
#include "match/adjudication.h"
#include "match/engine_spec.h"
#include "match/schedule.h"
#include "match/sprt.h"

namespace cornerstone::match {

// The version of match.txt and of the tags in games.pgn. It also changes if a seed comes to mean other
// openings.
constexpr int kFormatVersion = 3;
constexpr std::int64_t kMaxGames = 1'000'000'000;
constexpr int kMaxEngines = 1000;

struct Setup {
  // These decide how each game goes.
  RulesPtr rules;
  std::vector<EngineSpec> engines;
  int gauntlet_seeds = 0;  // if not 0, a pairing needs one of the first so many engines
  std::string openings;    // a description, which differs if they do
  std::int64_t seed = 1;
  Adjudication adjudication;
  std::vector<std::string> tuning;  // a description of how `tune` sets options, if it does

  // These only choose among the games.
  std::int64_t games = 0;  // for each pairing
  std::optional<Sprt> sprt;
  Shard shard;

  int engine_count() const { return static_cast<int>(engines.size()); }
  bool is_tournament() const { return engines.size() > 2; }
  // "match", "round-robin" or "gauntlet".
  std::string_view kind() const;
  Schedule schedule() const;
  // An engine's name, made distinct if another has the same.
  std::string name(int engine) const;

  // Throws a bad-argument Error if the parts do not fit together.
  void check() const;

  // Gives each engine the description that the other setup has for it, if any. What is run stays the same.
  void adopt_engines_of(const Setup& other, bool may_have_moved);

  std::string text() const;
  // Equal for setups whose games are the same.
  std::string id() const;
  // Empty if the ids are equal, and else such as "it has seed '2', not '1'".
  std::string difference_from(const Setup& expected) const;
  // In `games` and `sprt`.
  bool has_same_end_as(const Setup& other) const;
};

// These throw an Error.
Setup parse_setup(std::string_view text);
void require_known_format(std::string_view version);

}  // namespace cornerstone::match

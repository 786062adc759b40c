// What defines a match, and its stored form.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "core/rules.h"
#include "match/engine_spec.h"
#include "match/schedule.h"
#include "match/statistics.h"

namespace cornerstone::match {

// The version of match.txt and of the tags in games.pgn. It also changes if a seed comes to mean other
// openings.
constexpr int kFormatVersion = 1;
constexpr std::int64_t kMaxGames = 1'000'000'000;

struct Setup {
  // These decide how each game goes.
  RulesPtr rules;
  std::array<EngineSpec, 2> engines;
  std::string openings;  // a description, which differs if they do
  std::int64_t seed = 1;

  // These only choose among the games.
  std::int64_t games = 0;
  std::optional<Sprt> sprt;
  Shard shard;

  // An engine's name, made distinct if both have the same.
  std::string name(int engine) const;

  std::string text() const;
  // Equal for setups whose games are the same.
  std::string id() const;
  // Empty if the ids are equal, and else such as "it has seed '2', not '1'".
  std::string difference_from(const Setup& expected) const;
};

// These throw an Error.
Setup parse_setup(std::string_view text);
Sprt parse_sprt(std::string_view text);
void require_known_format(std::string_view version);

}  // namespace cornerstone::match

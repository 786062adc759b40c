// Where a match's games start. The sequence depends on nothing but its source, the rules and the seed.
#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>

#include "core/game.h"

namespace cornerstone::match {

class Openings {
 public:
  virtual ~Openings() = default;

  // The start of a pair of games, counted from 0. It is unfinished. No call may ask for an earlier pair.
  virtual Game for_pair(std::int64_t pair) = 0;

  // The same wherever the same openings are, and different otherwise.
  virtual std::string description() const = 0;
  // How many there are before they repeat, if they do.
  virtual std::optional<std::int64_t> size() const { return std::nullopt; }
  virtual bool has_set_up_positions() const { return false; }
};

// A few random moves each, roughly even, and distinct even when turned or mirrored.
std::unique_ptr<Openings> generate_openings(const RulesPtr& rules, std::uint64_t seed);

// The games or positions of any readable record, shuffled. Throws a bad-file Error if one is unfit.
std::unique_ptr<Openings> read_openings(const std::filesystem::path& path, const RulesPtr& rules,
                                        std::uint64_t seed);

}  // namespace cornerstone::match

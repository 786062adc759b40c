// Where a match's games start. The sequence depends on nothing but its source, the rules and the seed.
#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>

#include "core/game.h"
#include "records/assumed.h"

namespace cornerstone::match {

class Openings {
 public:
  virtual ~Openings() = default;

  // The start of a round's games, counted from 0. It is unfinished.
  virtual Game for_round(std::int64_t round) = 0;

  // The same wherever the same openings are, and different otherwise.
  virtual std::string description() const = 0;
  // How many there are before they repeat, if they do.
  virtual std::optional<std::int64_t> size() const { return std::nullopt; }
  virtual bool has_set_up_positions() const { return false; }
};

// Every game begins at the start.
std::unique_ptr<Openings> no_openings(const RulesPtr& rules);

// A few random moves each, distinct even when turned or mirrored. A plain measure weeds out the most
// lopsided.
std::unique_ptr<Openings> generate_openings(const RulesPtr& rules, std::uint64_t seed);

// Which of a file's openings are played.
struct OpeningChoice {
  bool is_sequential = false;    // or else they are shuffled
  std::int64_t start = 1;        // the first to be played, in that order
  std::int64_t plies = kMaxPly;  // at most

  bool operator==(const OpeningChoice&) const = default;
};

// The games or positions of any readable record, for the rules in `assumed`. Throws a bad-file Error if one
// is unfit.
std::unique_ptr<Openings> read_openings(const std::filesystem::path& path, const records::Assumed& assumed,
                                        std::uint64_t seed, const OpeningChoice& choice = {});

}  // namespace cornerstone::match

// Joins the folders of a match's shards.
#pragma once

#include <filesystem>
#include <optional>
#include <span>

#include "match/tally.h"
#include "match/tune/spsa.h"

namespace cornerstone::match {

class Shards {
 public:
  // Throws an Error if the folders are of different matches.
  explicit Shards(std::span<const std::filesystem::path> folders);
  Shards(const Shards&) = delete;
  Shards& operator=(const Shards&) = delete;

  // What one run would have counted, up to the first game that is missing.
  const Tally& tally() const { return tally_; }
  // Only for a tuning.
  const std::optional<Spsa>& spsa() const { return spsa_; }
  // Throws an Error that names that game and its shard.
  void require_complete() const;

  // Makes `out` the folder of that one run.
  void copy_to(const std::filesystem::path& out) const;

 private:
  std::vector<std::filesystem::path> folders_;
  int count_;
  Setup whole_;
  std::optional<Spsa> spsa_;
  Tally tally_;
};

}  // namespace cornerstone::match

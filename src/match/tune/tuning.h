// Tunes an engine's options by SPSA. The run is a match between two copies of the engine. Its folder is a
// match's, and the estimate is worked out again from the games whenever it resumes.
#pragma once

#include "match/tune/spsa.h"

namespace cornerstone::match {

constexpr int kMaxLag = 1024;

struct TuningRequest {
  EngineSpec engine;
  std::vector<ParameterSpec> parameters;
  std::optional<std::int64_t> lag;  // see Spsa

  // Throws a bad-argument Error for a mistake that shows without running the engine.
  void check(std::int64_t games) const;
};

class Tuning {
 public:
  // Plays all the games that are still needed. The setup lacks only its engines. Throws like `run_match`, and
  // before any game if an option cannot be tuned.
  Tuning(const TuningRequest& request, Setup setup, Openings& openings, const RunOptions& options);
  Tuning(const Tuning&) = delete;
  Tuning& operator=(const Tuning&) = delete;

  const Spsa& spsa() const { return spsa_; }
  const Tally& tally() const { return tally_; }

 private:
  Spsa spsa_;
  Setup setup_;
  Tally tally_;
};

// The tuning that a folder's setup describes, before its first pair. A game's values show which of the
// options are whole numbers. Throws a bad-file Error.
Spsa stored_spsa(const Setup& setup, const OptionValues& values_of_a_game);

// The result, as fields for --engine.
std::string tuned_fields(const Spsa& spsa);
// Lines that each start with a keyword, of which the last is `tuned`.
std::string tuning_report(const Tally& tally, const Spsa& spsa);

}  // namespace cornerstone::match

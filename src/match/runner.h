// Plays the games that a match or a tournament still needs, several at a time.
#pragma once

#include <array>
#include <string>

#include "match/openings.h"
#include "match/run_options.h"
#include "match/tally.h"

namespace cornerstone::match {

// Sets the engines' options for each pair from the results of earlier ones. It is called one thread at a
// time.
class Steering {
 public:
  virtual ~Steering() = default;

  // Is told of every pair in order, those of an earlier run included: seat 0's wins, less its losses.
  virtual void count_pair(int lead) = 0;
  // Whether enough pairs have been counted for this one to start. The first uncounted one always may.
  virtual bool is_ready_for(std::int64_t pair) const = 0;
  // By seat, for an uncounted pair that is ready.
  virtual std::array<OptionValues, 2> options_for(std::int64_t pair) const = 0;
  virtual std::string progress_text() const = 0;
};

// Progress and forfeits go to stderr. Throws an Error if an engine cannot start or the folder cannot be used.
// The games that had ended by then are kept in the folder. The setup changes as Journal describes.
Tally run_match(Setup& setup, Openings& openings, const RunOptions& options, Steering* steering = nullptr);

}  // namespace cornerstone::match

// One process's means of solving: the usual search and the game's provers, on one hash table.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "base/thread_pool.h"
#include "search/prover.h"
#include "search/searcher.h"

namespace cornerstone::solve {

// Either may be missing.
struct Allowance {
  std::optional<std::uint64_t> nodes;
  std::optional<std::int64_t> milliseconds;
};

class Solver {
 public:
  // A place in the count of nodes and in time, at which work ends.
  struct Mark {
    double nodes;
    double milliseconds;
  };

  Solver(int hash_megabytes, int threads, const Control& control);

  // Call before any of the rest, and when the rules change.
  void use(const RulesPtr& rules);
  // The next search is then the same as a new solver's.
  void forget();

  std::uint64_t nodes() const { return nodes_; }
  Mark now() const { return {static_cast<double>(nodes_), control().elapsed_ms()}; }
  Mark after(const Allowance& allowance) const;
  // This share of the way from now to `end`.
  Mark on_the_way_to(const Mark& end, double share) const;
  // No later than `end`, and no more than so many nodes from now.
  Mark within(const Mark& end, std::uint64_t nodes) const;
  bool is_stopped() const { return control().is_stopped(); }
  // Lets some last work be done after a stop.
  void set_ignores_stop(bool ignores) { ignores_stop_ = ignores; }
  // Also if it has been stopped.
  bool has_reached(const Mark& end) const;

  Report search(const Position& position, Request request, const Mark& end, const OnReport& on_report = {});

  // As those of a Prover.
  std::optional<Finding> answer(const Probe& probe, const Mark& end);
  std::vector<Move> order(const Probe& probe, const Mark& end);
  void learn(const Finding& finding);
  std::optional<Finding> recall(const Position& position) const { return provers_.front()->recall(position); }

 private:
  const Control& control() const { return ignores_stop_ ? unstoppable_ : stoppable_; }
  Limits limits_until(const Mark& end) const;
  void add_prover();
  void begin_writing();

  Control stoppable_;
  Control unstoppable_;  // made at the same time, so that the two clocks agree
  bool ignores_stop_ = false;
  Searcher searcher_;
  int threads_;
  RulesPtr rules_;
  Claims claims_;
  std::vector<std::unique_ptr<Prover>> provers_;
  ThreadPool helpers_;
  std::uint64_t nodes_ = 0;
  bool is_table_clear_ = true;
  bool has_probed_ = false;  // the provers then remember something too
};

}  // namespace cornerstone::solve

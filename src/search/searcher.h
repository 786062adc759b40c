// Searches either game at any level. It is synchronous, and keeps what it has learnt from one call to the
// next.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "base/thread_pool.h"
#include "search/worker.h"

namespace cornerstone {

struct Original;

class Searcher {
 public:
  static constexpr int kMaxThreads = 256;

  explicit Searcher(int hash_megabytes = HashTable::kDefaultMegabytes) : table_(hash_megabytes) {}
  explicit Searcher(HashTable table) : table_(std::move(table)) {}

  void set_threads(int count);
  void set_weights(const WeightsChoice& weights);
  const WeightsChoice& weights() const { return weights_; }
  HashTable& table() { return table_; }
  // The next search is then the same as a new searcher's.
  void forget();

  // `on_report` is called on this thread, and its last report is the one returned.
  Report search(const Rules& rules, const Position& position, const Request& request,
                const Control& control = Control(), const OnReport& on_report = {});

 private:
  // What the workers and the table's entries hold for.
  struct Subject {
    GameKind game;
    std::string settings;
    NetKind net;
    bool is_full_strength;

    bool operator==(const Subject&) const = default;
  };

  void prepare_workers(const Rules& rules, const Position& position, bool is_full_strength);
  Report search_original(const Original& original, const Position& position, Request request,
                         const Control& control, const OnReport& on_report);
  Report play_weakened(const Rules& rules, const Task& task, const Request& request, Budget& budget);
  Report play_below_full_skill(const Rules& rules, Task task, const Request& request, Budget& budget);
  Report search_as_expert(const Rules& rules, const Task& task, const Request& request, Budget& budget,
                          const OnReport& on_report);
  Report think(const Task& task, int helpers, Budget& budget, const OnReport& on_report);

  HashTable table_;
  std::unique_ptr<Claims> claims_;  // only with several threads
  WeightsChoice weights_;
  int thread_count_ = 1;
  std::vector<std::unique_ptr<Worker>> workers_;
  Subject subject_{};
  ThreadPool helpers_;
};

}  // namespace cornerstone

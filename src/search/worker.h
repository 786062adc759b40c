// One thread of the expert's search, as cold code sees it.
#pragma once

#include <memory>

#include "base/cpu.h"
#include "eval/weights.h"
#include "games/rules.h"
#include "search/budget.h"
#include "search/claims.h"
#include "search/hash_table.h"

namespace cornerstone {

struct Task {
  Position position;
  std::vector<Move> moves;  // those to choose from
  int lines = 1;
  int max_depth = kMaxDepth;
  bool saves_time = false;  // answers a forced move at once
};

class Worker {
 public:
  virtual ~Worker() = default;

  // Deepens until the task or the budget is done, and reports each iteration. Helper threads search the same
  // task, divide its moves by their claims, and share what they find through the hash table.
  virtual Report think(const Task& task, Budget& budget, const OnReport& on_report) = 0;
};

// A worker serves one set of rules and one army size, which `sample` shows.
struct WorkerSetup {
  const Rules& rules;
  const Position& sample;
  const WeightsChoice& weights;
  HashTable& table;
  Claims* claims;  // null if the worker is the only one
  bool is_helper;
};

template <CpuLevel>
struct UgolkiWorkerBuild {
  static std::unique_ptr<Worker> get(const WorkerSetup& setup);
};

template <CpuLevel>
struct ReversiWorkerBuild {
  static std::unique_ptr<Worker> get(const WorkerSetup& setup);
};

}  // namespace cornerstone

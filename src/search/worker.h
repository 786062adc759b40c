// One thread of the expert's search, as cold code sees it.
#pragma once

#include <algorithm>
#include <memory>

#include "base/aligned.h"
#include "core/game_module.h"
#include "core/weights.h"
#include "search/budget.h"
#include "search/claims.h"
#include "search/hash_table.h"
#include "simd/cpu.h"

namespace cornerstone {

// In play, a move that brings the game on is preferred to one that waits, if it is about as good.
struct Progress {
  std::vector<Move> moves;
  int margin = 0;

  bool has(Move move) const { return std::ranges::count(moves, move) > 0; }
};

struct Task {
  Position position;
  std::vector<Move> moves;  // those to choose from
  int lines = 1;
  int max_depth = kMaxDepth;
  bool seeks_only_result = false;
  bool is_forced = false;  // the only move, on a clock: it is answered at once
  Progress progress;
  // About how many nodes it will get, if it may spend them as it likes. Zero if it must go ply by ply.
  std::uint64_t free_nodes = 0;
};

struct Shortcut {
  // Answers without the alpha-beta, where it can.
  std::optional<Report> (*answer)(const Rules&, const Task&, Budget&);
  // An answer that neither is proved nor wins may have missed something, so the alpha-beta looks too. This
  // says whether its line is the better one.
  bool (*is_overruled)(const Position&, const Line& answer, const Line& searched);
};

class Worker : public AlignedByHand {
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
  bool is_full_strength = true;  // a lower skill leaves out what would make it stronger than its depth
};

}  // namespace cornerstone

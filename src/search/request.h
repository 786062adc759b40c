// What a search is asked, and what it answers.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "core/level.h"
#include "core/score.h"

namespace cornerstone {

constexpr int kMaxDepth = 100;

// The mover's clock.
struct Clock {
  std::int64_t remaining_ms = 0;
  std::int64_t increment_ms = 0;
  int moves_to_go = 0;  // until more time is added; 0 if it never is

  bool operator==(const Clock&) const = default;
};

// With no limit at all, the expert searches a fixed number of nodes.
struct Limits {
  std::optional<int> depth;
  std::optional<std::uint64_t> nodes;
  std::optional<std::int64_t> move_time_ms;
  std::optional<Clock> clock;
  bool infinite = false;  // the answer is held back until the search is stopped
  bool ponder = false;    // likewise, or until the ponder hit, from which the time limits count

  bool any() const { return depth || nodes || move_time_ms || clock || infinite; }
  bool operator==(const Limits&) const = default;
};

// Only in play may the expert choose a move other than its best, for the sake of progress.
enum class Purpose { analysis, play };

struct Request {
  Purpose purpose = Purpose::analysis;
  Level level = Level::expert;
  int skill = kFullSkill;  // heeded at expert only
  std::optional<int> elo;  // if given, it replaces the level and the skill
  Limits limits;
  std::vector<Move> only_moves;  // legal moves; empty for all
  int lines = 1;
  bool seeks_only_result = false;  // of an exact margin, only the sign then holds
  bool takes_shortcut = true;      // the game may answer without the alpha-beta
  int move_overhead_ms = 0;
  std::uint64_t seed = 0;

  // Several lines, or a search with no end, are analysis even in a game.
  bool is_for_play() const { return purpose == Purpose::play && lines == 1 && !limits.infinite; }
};

struct Report {
  std::vector<Line> lines;  // the chosen move's first; empty only if the game is over
  int depth = 0;
  std::uint64_t nodes = 0;
  double milliseconds = 0;
  int hash_permille = 0;
  // After a whole selective pass of a solver: the percentage of such passes whose score is the exact one.
  std::optional<int> confidence;
  bool is_best_first = false;  // `depth` then counts rounds, and as a limit would not repeat the search
  bool is_from_book = false;
  std::optional<int> leaf_score;  // from a book: no move that it leaves out seemed better than this
  bool was_stopped = false;       // in a background search's answer: it was told to stop before it had ended

  const Line& best() const { return lines.front(); }
  std::uint64_t nodes_per_second() const {
    return static_cast<std::uint64_t>(1000 * static_cast<double>(nodes) / (milliseconds + 0.001));
  }
};

using OnReport = std::function<void(const Report&)>;

}  // namespace cornerstone

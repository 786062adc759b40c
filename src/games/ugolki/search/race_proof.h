// Proves the result of a race. Two lone distances are not yet a proof: the slower side may turn a man back
// to get in the way, and every such try must be answered.
#pragma once

#include <unordered_map>

#include "games/ugolki/mechanics.h"
#include "games/ugolki/search/race_table.h"
#include "search/budget.h"

namespace cornerstone::ugolki {

class RaceProof {
 public:
  enum class Claim { win, at_least_draw };

  // The table must be whole. `runner` is the side that the claim is about.
  RaceProof(const Mechanics& mechanics, const RaceTable& table, NodeCounter& counter, Side runner,
            Claim claim)
      : mechanics_(mechanics), table_(table), counter_(counter), runner_(runner), claim_(claim) {}

  // Whether the runner gets his result, with no move wasted, whatever the other side does.
  // False also if that would take too long to show.
  bool holds(const Position& position);

 private:
  bool holds_after_some_move(const Position& position);
  bool holds_after_every_move(const Position& position);
  bool runs_untouched(const Position& position) const;

  const Mechanics& mechanics_;
  const RaceTable& table_;
  NodeCounter& counter_;
  Side runner_;
  Claim claim_;
  std::unordered_map<std::uint64_t, bool> known_;
};

}  // namespace cornerstone::ugolki

// A game's endgame solver by itself, one null window at a time, for those who divide a proof among processes.
#pragma once

#include <optional>
#include <vector>

#include "search/worker.h"

namespace cornerstone {

// Passes count from 1. Those before this one are selective, and only guess.
constexpr int kProofPass = 4;

// Margins are even, and for the side to move. A probe asks which side of an odd threshold one lies on.
struct Probe {
  Position position;  // it has a move other than a pass
  int threshold = 0;
  int pass = kProofPass;
};

struct MarginBounds {
  int lower = -kSquares;
  int upper = kSquares;
  Move move = Move::pass();  // it reaches the lower bound, unless that is the least margin

  bool settle(int threshold) const { return lower > threshold || upper < threshold; }
};

struct Finding {
  Position position;  // only the pieces count
  int pass = kProofPass;
  MarginBounds bounds;
};

class Prover : public AlignedByHand {
 public:
  virtual ~Prover() = default;

  // Empty if the budget ends first. Provers with the same table and claims work together.
  virtual std::optional<Finding> answer(const Probe& probe, Budget& budget) = 0;
  // All the moves, as `answer` would try them.
  virtual std::vector<Move> order(const Probe& probe, Budget& budget) = 0;

  // To and from the hash table. Any thread may recall, even during a search.
  virtual void learn(const Finding& finding) = 0;
  virtual std::optional<Finding> recall(const Position& position) const = 0;
};

}  // namespace cornerstone

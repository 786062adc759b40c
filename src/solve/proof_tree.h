// The top of a proof: what is known of each sub-position, and which probes would bring it on.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <unordered_map>
#include <utility>
#include <vector>

#include "core/rules.h"
#include "search/prover.h"

namespace cornerstone::solve {

// Where a line leads once any forced pass has been played.
struct Descent {
  Position position;
  std::vector<Move> moves;

  Descent(const Rules& rules, const Position& from, std::span<const Move> line);

  // A margin or bounds, from the one end's side to the other's.
  int turned(int margin) const { return moves.size() % 2 == 0 ? margin : -margin; }
  MarginBounds turned(const MarginBounds& bounds) const;
};

// No position that it is told of may have a forced pass. The same calls in the same order give the same tree.
class ProofTree {
 public:
  explicit ProofTree(RulesPtr rules) : rules_(std::move(rules)) {}

  // Bounds only ever narrow, so of two guesses that disagree the first stands.
  void learn(const Finding& finding);
  // From now on the position is probed through its moves, which are all given, the most promising first.
  void split(const Position& position, std::span<const Move> moves);

  MarginBounds bounds_of(const Position& position, int pass = kProofPass) const;

  // Adds the probes that this one waits for, in the order in which one process would come to them.
  void add_open_probes(const Probe& probe, bool expects_above, std::vector<Probe>& probes);

 private:
  struct Node;
  struct Branch {
    Move move;
    Node* node;
    bool keeps_turn;  // the opponent must pass

    MarginBounds bounds_at(int pass) const;
  };
  struct Node {
    Position position;
    std::array<MarginBounds, kProofPass> by_pass;
    std::vector<Branch> branches;  // none until it is split
    std::vector<Node*> parents;
    std::uint64_t last_walk = 0;

    const MarginBounds& at(int pass) const { return by_pass[pass - 1]; }
  };
  using Pieces = std::pair<Bitboard, Bitboard>;
  struct HashOfPieces {
    std::size_t operator()(const Pieces& pieces) const;
  };

  Node& node_of(const Position& position);
  static void narrow(Node& node, int pass, const MarginBounds& bounds);
  static void back_up(Node& node, int pass);
  void walk(Node& node, int threshold, int pass, bool expects_above, std::vector<Probe>& probes);

  RulesPtr rules_;
  std::unordered_map<Pieces, Node, HashOfPieces> nodes_;
  std::uint64_t walks_ = 0;
};

}  // namespace cornerstone::solve

#include "solve/proof_tree.h"

#include <algorithm>
#include <optional>

#include "base/random.h"
#include "core/game_module.h"

namespace cornerstone::solve {

Descent::Descent(const Rules& rules, const Position& from, std::span<const Move> line)
    : position(from), moves(line.begin(), line.end()) {
  for (const Move move : line) position = rules.after(position, move);
  if (!rules.must_pass(position)) return;
  position = rules.after(position, Move::pass());
  moves.push_back(Move::pass());
}

MarginBounds Descent::turned(const MarginBounds& bounds) const {
  if (moves.empty()) return bounds;
  const int one = turned(bounds.lower), other = turned(bounds.upper);
  return {std::min(one, other), std::max(one, other), moves.front()};
}

MarginBounds ProofTree::Branch::bounds_at(int pass) const {
  const MarginBounds& below = node->at(pass);
  return keeps_turn ? MarginBounds{below.lower, below.upper, move}
                    : MarginBounds{-below.upper, -below.lower, move};
}

std::size_t ProofTree::HashOfPieces::operator()(const Pieces& pieces) const {
  return scramble(scramble(pieces.first) + pieces.second);
}

ProofTree::Node& ProofTree::node_of(const Position& position) {
  const auto [place, is_new] = nodes_.try_emplace({position.mover, position.waiting});
  Node& node = place->second;
  if (is_new) node.position = position;
  return node;
}

void ProofTree::learn(const Finding& finding) {
  Node& node = node_of(finding.position);
  for (int pass = 1; pass <= finding.pass; ++pass) narrow(node, pass, finding.bounds);
}

void ProofTree::narrow(Node& node, int pass, const MarginBounds& bounds) {
  MarginBounds& known = node.by_pass[pass - 1];
  const int lower = std::clamp(bounds.lower, known.lower, known.upper);
  const int upper = std::clamp(bounds.upper, lower, known.upper);
  if (lower == known.lower && upper == known.upper) return;
  known = {lower, upper, lower > known.lower ? bounds.move : known.move};
  for (Node* const parent : node.parents) back_up(*parent, pass);
}

void ProofTree::back_up(Node& node, int pass) {
  MarginBounds best{.upper = -kSquares};
  for (const Branch& branch : node.branches) {
    const MarginBounds bounds = branch.bounds_at(pass);
    if (bounds.lower > best.lower) best = {bounds.lower, best.upper, bounds.move};
    best.upper = std::max(best.upper, bounds.upper);
  }
  narrow(node, pass, best);
}

void ProofTree::split(const Position& position, std::span<const Move> moves) {
  Node& node = node_of(position);
  if (!node.branches.empty() || moves.empty()) return;
  for (const Move& move : moves) {
    const Descent descent(*rules_, position, {&move, 1});
    if (rules_->outcome(descent.position).is_over()) {
      const int margin = final_margin(rules_->kind(), descent.position).value_or(0);
      learn({descent.position, kProofPass, {margin, margin}});
    }
    node.branches.push_back({move, &node_of(descent.position), descent.moves.size() == 2});
  }
  for (const Branch& branch : node.branches) branch.node->parents.push_back(&node);
  for (int pass = 1; pass <= kProofPass; ++pass) back_up(node, pass);
}

MarginBounds ProofTree::bounds_of(const Position& position, int pass) const {
  const auto found = nodes_.find({position.mover, position.waiting});
  return found == nodes_.end() ? MarginBounds() : found->second.at(pass);
}

void ProofTree::add_open_probes(const Probe& probe, bool expects_above, std::vector<Probe>& probes) {
  ++walks_;
  walk(node_of(probe.position), probe.threshold, probe.pass, expects_above, probes);
}

// Where one move is expected to suffice, the others wait for it. Elsewhere all are open, though unless an
// earlier pass has shown that all are needed, they wait for the first (Young Brothers Wait).
void ProofTree::walk(Node& node, int threshold, int pass, bool expects_above, std::vector<Probe>& probes) {
  constexpr int kFailuresTolerated = 2;
  if (node.at(pass).settle(threshold) || std::exchange(node.last_walk, walks_) == walks_) return;
  if (node.branches.empty()) return probes.push_back({node.position, threshold, pass});

  std::optional<Move> first;
  bool is_foreseen = false;
  for (int earlier = 1; earlier < pass; ++earlier) {
    const MarginBounds& guess = node.at(earlier);
    if (guess.settle(threshold)) {
      expects_above = guess.lower > threshold;
      is_foreseen = true;
    }
    if (guess.lower >= threshold - 1 && !guess.move.is_pass()) first = guess.move;
  }
  const auto is_open = [&](const Branch& branch) { return branch.bounds_at(pass).upper > threshold; };
  const auto failures = std::ssize(node.branches) - std::ranges::count_if(node.branches, is_open);
  const bool waits = (expects_above && failures <= kFailuresTolerated) || (!is_foreseen && failures == 0);
  for (const bool wants_first : {true, false}) {
    for (const Branch& branch : node.branches) {
      if ((branch.move == first) != wants_first || !is_open(branch)) continue;
      walk(*branch.node, branch.keeps_turn ? threshold : -threshold, pass, expects_above == branch.keeps_turn,
           probes);
      if (waits) return;
    }
  }
}

}  // namespace cornerstone::solve

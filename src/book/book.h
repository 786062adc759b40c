// An opening book: positions, each with its value and the best of the moves that leave the book there.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "book/position_key.h"
#include "core/score.h"

namespace cornerstone::book {

// A proved win counts as this much, since a book claims no proofs.
constexpr int kLargestValue = 6400;

// As it lies in a file. The moves that stay in the book are not stored, since the rules give them.
struct Node {
  static constexpr Move kNoLeaf = Move::at(kSquares + 1);
  // Another program's book may give a value, but not the move that has it.
  static constexpr Move kUnknownLeaf = Move::at(kSquares + 2);

  Bitboard mover = 0;
  Bitboard waiting = 0;
  std::int32_t ply = 0;
  std::uint32_t searched_nodes = 0;  // of the leaf's search
  std::int16_t value = 0;            // by negamax, for the mover
  std::int16_t leaf_score = 0;
  Move leaf = kNoLeaf;      // as the key sees it; there is none if every move stays in the book
  std::uint16_t depth = 0;  // of the leaf's search; zero until it has been made

  PositionKey key() const { return {mover, waiting, ply}; }
  bool operator==(const Node&) const = default;
};

// By their keys. Of two nodes for one position, the one with the longer search comes first.
bool precedes(const Node& a, const Node& b);
// Keeps the first for each position.
void sort_uniquely(std::vector<Node>& nodes);

class Book {
 public:
  // `rules` are standard ones, and the nodes are in the order of their keys.
  explicit Book(RulesPtr rules, std::vector<Node> nodes = {})
      : rules_(std::move(rules)), nodes_(std::move(nodes)) {}

  const RulesPtr& rules() const { return rules_; }
  // The game and its settings, as in "reversi start diagonal first black tie draw".
  std::string subject() const { return subject_of(*rules_); }
  static std::string subject_of(const Rules& standard);
  bool serves(const Rules& rules, const Position& position) const;

  std::span<const Node> nodes() const { return nodes_; }
  std::span<Node> nodes() { return nodes_; }
  // Null if there is none.
  const Node* find(const PositionKey& key) const;
  const Node* find_after(const Rules& rules, const Position& position, Move move) const {
    return find(key_of(rules, rules.after(position, move)));
  }
  Position position_of(const Node& node) const;
  // Of two nodes for one position, the one with the longer search stays. Values must then be backed up.
  void add(std::span<const Node> more);

  // For a position that it serves: each book move with its value, best first. None outside the book.
  std::vector<Line> scored_moves(const Rules& rules, const Position& position) const;
  // The same, each with its main line.
  std::vector<Line> lines(const Rules& rules, const Position& position) const;

 private:
  RulesPtr rules_;
  std::vector<Node> nodes_;
};

// One of the lines, which are best first, that is no more than `variety` below the best. The better are
// likelier.
const Line& choose(GameKind kind, std::span<const Line> lines, int variety, std::uint64_t seed);

}  // namespace cornerstone::book

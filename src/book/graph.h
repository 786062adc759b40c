// A book's positions joined by their moves, for the work that goes through all of them.
#pragma once

#include <optional>
#include <vector>

#include "book/book.h"

namespace cornerstone::book {

// A node with the cheapest line to it.
struct Route {
  std::size_t node;
  int cost = 0;  // what the line's moves lose against the best ones, and a price for each ply
  int plies = 0;
  std::uint64_t branch = 0;  // the same for all lines that begin alike; zero for those too short to tell
};

// It holds while no node is added.
class Graph {
 public:
  explicit Graph(const Book& book);

  // Sets every value by negamax.
  void back_up(Book& book) const;

  // To every node that can be reached from the root, cheapest first.
  std::vector<Route> routes(const Book& book, const Node& root, int ply_cost) const;

  // The nodes that no book move leads to.
  const std::vector<std::size_t>& roots() const { return roots_; }

 private:
  std::vector<std::vector<std::size_t>> children_;
  std::vector<std::size_t> roots_;
  std::vector<std::size_t> order_;  // parents come before their children
};

// Where the node's leaf leads. Empty if it has none.
std::optional<Position> position_after_leaf(const Book& book, const Node& node);

}  // namespace cornerstone::book

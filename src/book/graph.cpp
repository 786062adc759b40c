#include "book/graph.h"

#include <algorithm>
#include <utility>

#include "base/random.h"

namespace cornerstone::book {

Graph::Graph(const Book& book) : children_(book.nodes().size()) {
  const Rules& rules = *book.rules();
  std::vector<int> parents(children_.size());
  for (std::size_t i = 0; i < children_.size(); ++i) {
    const Position position = book.position_of(book.nodes()[i]);
    for (const Move move : rules.legal_moves(position)) {
      if (const Node* const child = book.find_after(rules, position, move))
        ++parents[children_[i].emplace_back(child - book.nodes().data())];
    }
  }
  for (std::size_t i = 0; i < parents.size(); ++i) {
    if (parents[i] == 0) roots_.push_back(i);
  }
  order_ = roots_;
  for (std::size_t done = 0; done < order_.size(); ++done) {
    for (const std::size_t child : children_[order_[done]]) {
      if (--parents[child] == 0) order_.push_back(child);
    }
  }
}

void Graph::back_up(Book& book) const {
  for (auto index = order_.rbegin(); index != order_.rend(); ++index) {
    Node& node = book.nodes()[*index];
    int best = node.leaf == Node::kNoLeaf ? -kLargestValue : node.leaf_score;
    for (const std::size_t child : children_[*index]) best = std::max(best, -book.nodes()[child].value);
    node.value = static_cast<std::int16_t>(best);
  }
}

std::vector<Route> Graph::routes(const Book& book, const Node& root, int ply_cost) const {
  constexpr int kPliesOfTrunk = 5;
  const std::span<const Node> nodes = book.nodes();
  std::vector<std::optional<Route>> cheapest(nodes.size());
  const auto start = static_cast<std::size_t>(&root - nodes.data());
  cheapest[start] = Route{start};
  std::vector<Route> routes;
  for (const std::size_t index : order_) {
    if (!cheapest[index]) continue;
    const Route from = routes.emplace_back(*cheapest[index]);
    for (const std::size_t child : children_[index]) {
      const int loss = nodes[index].value + nodes[child].value;
      Route route{child, from.cost + loss + ply_cost, from.plies + 1, from.branch};
      if (route.plies == kPliesOfTrunk)
        route.branch = scramble(scramble(nodes[child].mover) ^ nodes[child].waiting);
      if (!cheapest[child] || route.cost < cheapest[child]->cost) cheapest[child] = route;
    }
  }
  std::ranges::stable_sort(routes, {}, &Route::cost);
  return routes;
}

std::optional<Position> position_after_leaf(const Book& book, const Node& node) {
  const Position position = book.position_of(node);
  if (std::ranges::count(book.rules()->legal_moves(position), node.leaf) == 0) return std::nullopt;
  return book.rules()->after(position, node.leaf);
}

}  // namespace cornerstone::book

#include "book/pruning.h"

#include <algorithm>

#include "book/graph.h"

namespace cornerstone::book {
namespace {

int ply_of(const Book& book, const Node& node) {
  if (book.rules()->kind()->properties.pieces_move) return node.ply;
  return count(node.mover | node.waiting) - count(book.rules()->start().occupied());
}

// Calls `take` with each move that stays in the book, and the index of the node that it leads to.
template <class Take>
void for_each_child(const Book& book, const Node& node, Take take) {
  const Position position = book.position_of(node);
  for (const Move move : book.rules()->legal_moves(position)) {
    if (const Node* const child = book.find_after(*book.rules(), position, move))
      take(move, static_cast<std::size_t>(child - book.nodes().data()));
  }
}

std::vector<bool> nodes_that_stay(const Book& book, const Pruning& pruning) {
  const std::span<const Node> nodes = book.nodes();
  std::vector<bool> stays(nodes.size());
  std::vector<std::size_t> due;
  const auto reach = [&](std::size_t index) {
    if (stays[index] || (pruning.most_plies && ply_of(book, nodes[index]) > pruning.most_plies)) return;
    stays[index] = true;
    due.push_back(index);
  };
  const Graph graph(book);
  std::ranges::for_each(graph.roots(), reach);
  while (!due.empty()) {
    const Node& node = nodes[due.back()];
    due.pop_back();
    for_each_child(book, node, [&](Move /*move*/, std::size_t child) {
      if (!pruning.most_loss || node.value + nodes[child].value <= pruning.most_loss) reach(child);
    });
  }
  return stays;
}

}  // namespace

Book pruned(const Book& book, const Pruning& pruning) {
  const std::vector<bool> stays = nodes_that_stay(book, pruning);
  std::vector<Node> kept;
  for (std::size_t i = 0; i < stays.size(); ++i) {
    if (!stays[i]) continue;
    Node& node = kept.emplace_back(book.nodes()[i]);
    // The best of the moves that now leave the book becomes the leaf.
    for_each_child(book, book.nodes()[i], [&](Move move, std::size_t index) {
      const Node& child = book.nodes()[index];
      if (stays[index] || (node.leaf != Node::kNoLeaf && -child.value < node.leaf_score)) return;
      node.leaf = View(*book.rules(), book.position_of(node)).turned(move);
      node.leaf_score = static_cast<std::int16_t>(-child.value);
      node.searched_nodes = std::min(node.searched_nodes, child.searched_nodes);
    });
  }
  return Book(book.rules(), std::move(kept));
}

}  // namespace cornerstone::book

#include "book/book.h"

#include <algorithm>
#include <functional>
#include <tuple>

#include "base/random.h"
#include "book/game_book.h"

namespace cornerstone::book {

// Of two equal searches, the one with the lower leaf had more moves in its book, and so is the later.
bool precedes(const Node& a, const Node& b) {
  return std::tuple(a.key(), b.searched_nodes, a.leaf_score) <
         std::tuple(b.key(), a.searched_nodes, b.leaf_score);
}

void sort_uniquely(std::vector<Node>& nodes) {
  std::ranges::stable_sort(nodes, [](const Node& a, const Node& b) { return precedes(a, b); });
  const auto is_same = [](const Node& a, const Node& b) { return a.key() == b.key(); };
  nodes.erase(std::unique(nodes.begin(), nodes.end(), is_same), nodes.end());
}

std::string Book::subject_of(const Rules& standard) {
  return std::string(name_of(standard.kind())) + ' ' + standard.settings_text();
}

bool Book::serves(const Rules& rules, const Position& position) const {
  return subject_of(*standard_rules(rules, position)) == subject();
}

const Node* Book::find(const PositionKey& key) const {
  const auto found = std::ranges::lower_bound(nodes_, key, {}, &Node::key);
  return found != nodes_.end() && found->key() == key ? &*found : nullptr;
}

Position Book::position_of(const Node& node) const {
  return {node.mover, node.waiting, node.ply, rules_->start().turn};
}

void Book::add(std::span<const Node> more) {
  nodes_.insert(nodes_.end(), more.begin(), more.end());
  sort_uniquely(nodes_);
}

std::vector<Line> Book::scored_moves(const Rules& rules, const Position& position) const {
  const View view(rules, position);
  const Node* const node = find(view.key());
  if (node == nullptr) return {};
  std::vector<Line> lines;
  for (const Move move : rules.legal_moves(position)) {
    if (const Node* const child = find_after(rules, position, move)) {
      lines.push_back({{move}, {.centi = -child->value}});
    } else if (view.turned(move) == node->leaf) {
      lines.push_back({{move}, {.centi = node->leaf_score}});
    }
  }
  // Among equals the last name comes first, so that Reversi opens with f5, as is the custom.
  std::ranges::reverse(lines);
  std::ranges::stable_sort(lines, std::greater(), [](const Line& line) { return line.score.centi; });
  return lines;
}

std::vector<Line> Book::lines(const Rules& rules, const Position& position) const {
  std::vector<Line> lines = scored_moves(rules, position);
  for (Line& line : lines) {
    for (Position next = position;;) {
      next = rules.after(next, line.moves.back());
      const std::vector<Line> replies = scored_moves(rules, next);
      if (replies.empty()) break;
      line.moves.push_back(replies.front().move());
    }
  }
  return lines;
}

const Line& choose(GameKind kind, std::span<const Line> lines, int variety, std::uint64_t seed) {
  Random random(seed);
  const Line* chosen = &lines.front();
  double total = 0;
  for (const Line& line : lines) {
    const int loss = lines.front().score.centi - line.score.centi;
    if (loss > variety) break;
    double weight = 1;
    for (int i = 0; i < book_part_of(kind).weight_exponent; ++i) weight *= 1 - loss / (variety + 1.0);
    total += weight;
    if (random.fraction() * total < weight) chosen = &line;
  }
  return *chosen;
}

}  // namespace cornerstone::book

#include "book/opening_tree.h"

#include <algorithm>
#include <functional>
#include <map>
#include <set>

#include "book/names.h"
#include "search/searcher.h"

namespace cornerstone::book {
namespace {

class TreeMaker {
 public:
  TreeMaker(const Explorer& explorer, const Shelf& books, std::uint64_t nodes)
      : explorer_(explorer),
        rules_(explorer.asked().rules()),
        book_(books.book_for(rules_, explorer.asked().position())),
        nodes_(nodes) {}

  OpeningTree tree_for(Side side) {
    tree_ = {explorer_.player().is_everybody() ? std::nullopt : std::optional(side)};
    side_ = side;
    shown_.clear();
    add_branches(explorer_.asked().position(), {});
    return tree_;
  }

 private:
  // For the mover.
  int value_of(const Position& position) {
    if (const Outcome outcome = rules_.outcome(position); outcome.is_over()) {
      if (const std::optional<int> margin = final_margin(rules_.kind(), position)) return 100 * *margin;
      return !outcome.winner ? 0 : outcome.winner == position.turn ? kLargestValue : -kLargestValue;
    }
    const PositionKey key = key_of(rules_, position);
    if (const Node* const node = book_->find(key)) return node->value;
    const auto [known, is_new] = searched_.try_emplace(key);
    if (is_new) {
      searcher_.forget();
      const Report report = searcher_.search(rules_, position, {.limits = {.nodes = nodes_}});
      known->second = std::clamp(report.best().score.centi, -kLargestValue, kLargestValue);
    }
    return known->second;
  }

  Branch branch_of(const Position& position, const MoveCount& count, const std::vector<Line>& book_moves) {
    const Position next = rules_.after(position, count.move);
    const View view(rules_, position);
    const auto listed = std::ranges::find(book_moves, view.turned(count.move),
                                          [&](const Line& line) { return view.turned(line.move()); });
    Branch branch{.mover = position.turn,
                  .count = count,
                  .value = listed != book_moves.end() ? listed->score.centi : -value_of(next),
                  .is_in_book = listed != book_moves.end(),
                  .leaves_book = listed == book_moves.end() && !book_moves.empty(),
                  .opening = name_at(rules_, next)};
    branch.loss = std::max(value_of(position) - branch.value, 0);
    if (tree_.players_side == opposite(position.turn)) {
      branch.value = -branch.value;
      std::swap(branch.count.wins, branch.count.losses);
    }
    return branch;
  }

  void add_branches(const Position& position, std::vector<Move> line) {
    shown_.insert(timeless_key(rules_, position));
    const std::vector<MoveCount> counts = explorer_.counts(side_, position);
    const std::vector<Line> book_moves = book_->scored_moves(rules_, position);
    double games = 0;
    for (const MoveCount& count : counts) games += static_cast<double>(count.games);
    line.emplace_back();
    for (const MoveCount& count : counts) {
      const Position next = rules_.after(position, count.move);
      const bool goes_on = std::ssize(line) < explorer_.plies(),
                 is_shown = shown_.contains(timeless_key(rules_, next));
      line.back() = count.move;
      Branch& branch = tree_.branches.emplace_back(branch_of(position, count, book_moves));
      branch.line = line;
      branch.share = static_cast<double>(count.games) / games;
      branch.transposes = goes_on && is_shown;
      if (goes_on && !is_shown) add_branches(next, line);
    }
  }

  const Explorer& explorer_;
  const Rules& rules_;
  std::shared_ptr<const Book> book_;
  std::uint64_t nodes_;
  Searcher searcher_{1};
  std::map<PositionKey, int> searched_;
  Side side_ = Side::white;
  OpeningTree tree_;
  std::set<PositionKey> shown_;
};

// Those whose weight is above zero, the heaviest first.
std::vector<const Branch*> heaviest(const OpeningTree& tree, std::size_t most,
                                    const std::function<std::int64_t(const Branch&)>& weight) {
  std::vector<const Branch*> found;
  for (const Branch& branch : tree.branches) {
    if (weight(branch) > 0) found.push_back(&branch);
  }
  std::ranges::stable_sort(found, std::greater(), [&](const Branch* branch) { return weight(*branch); });
  found.resize(std::min(found.size(), most));
  return found;
}

std::int64_t own_games(const OpeningTree& tree, const Branch& branch) {
  return tree.players_side.value_or(branch.mover) == branch.mover
             ? static_cast<std::int64_t>(branch.count.games)
             : 0;
}

}  // namespace

std::vector<const Branch*> OpeningTree::exits(std::size_t most) const {
  return heaviest(*this, most,
                  [&](const Branch& branch) { return branch.leaves_book ? own_games(*this, branch) : 0; });
}

std::vector<const Branch*> OpeningTree::costliest(std::size_t most) const {
  return heaviest(*this, most, [&](const Branch& branch) { return own_games(*this, branch) * branch.loss; });
}

std::vector<const Branch*> OpeningTree::most_lost(std::size_t most) const {
  const auto deficit = [](const Branch& branch) {
    return static_cast<std::int64_t>(branch.count.losses) - static_cast<std::int64_t>(branch.count.wins);
  };
  std::vector<const Branch*> apart;
  for (const Branch* const branch : heaviest(*this, branches.size(), deficit)) {
    const auto overlaps = [&](const Branch* other) {
      const auto [own, others] = std::ranges::mismatch(branch->line, other->line);
      return own == branch->line.end() || others == other->line.end();
    };
    if (apart.size() < most && std::ranges::none_of(apart, overlaps)) apart.push_back(branch);
  }
  return apart;
}

std::vector<OpeningTree> opening_trees(const Explorer& explorer, const Shelf& books, std::uint64_t nodes) {
  TreeMaker maker(explorer, books, nodes);
  const Side mover = explorer.asked().position().turn;
  std::vector<OpeningTree> trees;
  for (const Side side : {mover, opposite(mover)}) {
    if (OpeningTree tree = maker.tree_for(side); !tree.branches.empty()) trees.push_back(std::move(tree));
  }
  return trees;
}

}  // namespace cornerstone::book

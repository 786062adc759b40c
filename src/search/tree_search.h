// Grows the best-first search's tree below one move. It expands the cheapest leaves, and stays in a subtree
// for as long as that is about the cheapest, as recursive best-first search does.
#pragma once

#include <algorithm>
#include <cstdlib>
#include <span>

#include "search/model.h"
#include "search/scored_moves.h"
#include "search/tree_table.h"

namespace cornerstone {

// A move, with the static evaluation of the position after it.
struct Guess {
  Move move;
  int score;
  int doubt;
};

template <class M>
concept TreeModel = requires(M model, const Node node, Move move, std::span<Guess> guesses) {
  { model.counter() } -> std::same_as<NodeCounter&>;
  { model.play(node, move) } -> std::same_as<Node>;
  { M::tree_style() } -> std::same_as<TreeStyle>;
  // The score, if the game is over or a proof is quick to find.
  { model.settled_score(node) } -> std::same_as<std::optional<int>>;
  // Writes at least one guess and at most `kMostGuesses`, and returns their number.
  { model.guess_moves(node, guesses) } -> std::same_as<int>;
  { M::kMostGuesses } -> std::convertible_to<int>;
  // Whether a score is so high or low that a proof may be near, and the score as it may be reported.
  { M::may_be_proof(0) } -> std::same_as<bool>;
  { M::as_estimate(0) } -> std::same_as<int>;
  // The greatest depth to report.
  { M::most_rounds_told(node.position) } -> std::same_as<int>;
};

CORNERSTONE_BEGIN_HOT

template <TreeModel Model>
class TreeSearch {
 public:
  TreeSearch(Model& model, TreeTable& table) : model_(model), table_(table) {
    leaf_costs_[0] = Belief::kSettled;  // for the places that no move fills
    for (int doubt = 1; doubt <= Belief::kMostDoubt; ++doubt)
      leaf_costs_[doubt] = static_cast<std::uint8_t>(Backup(Model::tree_style()).cost_of_leaf(doubt));
  }

  void begin() { expansions_ = 0; }
  // The positions that this thread has expanded since it began.
  std::uint64_t expansions() const { return expansions_; }
  void pause_at(std::uint64_t expansions) { pause_at_ = expansions; }

  // Expands the leaves below a move that cost no more than the limit, and returns what is then believed of
  // it.
  Belief search_move(const Node& parent, Move move, Belief before, int limit) {
    model_.counter().count();
    const Node node = model_.play(parent, move);
    const std::uint64_t key = model_.mechanics().key(node.position);
    TreeNode tree;
    if (!recall(key, tree)) {
      if (const std::optional<int> score = model_.settled_score(node)) return Belief::settled(-*score);
      if (node.height >= kMaxHeight - 1) return Belief::settled(before.score);
      expand(node, before, tree);
      keep(key, tree);
    }
    prefetch_favourites(node, tree);

    const TreeStyle style = Model::tree_style();
    for (bool has_changed = false;; has_changed = !table_.is_shared()) {
      const auto [belief, place, move_cost] = Backup(style).of(tree);
      // A changed score changes the costs on the way here, which only the nodes above can work out.
      const int allowed = limit - std::abs(belief.score - before.score) * style.surprise_cost *
                                      Belief::kCostsPerNat / (100 * style.temperature);
      if (belief.cost > allowed || belief.cost == Belief::kSettled || expansions_ >= pause_at_ ||
          model_.counter().must_stop()) {
        if (has_changed) keep(key, tree);
        return belief;
      }
      const Belief old = tree.at(place);
      const std::uint64_t expanded = expansions_;
      if (table_.is_shared() && tree.size <= kLargestKeptToOneThread) share(key, tree, place, busy(old), 0);
      const Belief found =
          search_move(node, tree.moves[place], old,
                      std::min(allowed, belief.cost + Backup::in_costs(style.step)) - move_cost);
      if (table_.is_shared()) {
        share(key, tree, place, found, expansions_ - expanded);
      } else {
        tree.update(place, found, expansions_ - expanded);
      }
    }
  }

  std::optional<TreeNode> node_of(const Position& position) const {
    TreeNode tree;
    return recall(model_.mechanics().key(position), tree) ? std::optional(tree) : std::nullopt;
  }

 private:
  static constexpr std::uint32_t kLargestKeptToOneThread = 64;
  static constexpr int kCostOfBusyMove = 2 * Belief::kCostsPerNat;

  bool recall(std::uint64_t key, TreeNode& tree) const {
    const auto lock = table_.lock(key);
    return table_.find(key, tree);
  }

  void keep(std::uint64_t key, TreeNode& tree) {
    const auto lock = table_.lock(key);
    table_.store(key, tree);
  }

  // The search most often goes on with one of these, and would wait for memory.
  void prefetch_favourites(const Node& node, const TreeNode& tree) const {
    constexpr int kFavourites = 2;
    for (const Move move : std::span(tree.moves).first(kFavourites))
      table_.prefetch(model_.mechanics().key(Model::MechanicsType::after(node.position, move)));
  }

  // A virtual loss: while this thread is below a move, it seems dearer to the others.
  static Belief busy(Belief belief) {
    return {belief.score, belief.doubt, std::min(belief.cost + kCostOfBusyMove, Belief::kSettled - 1)};
  }

  // Changes one move in the table, and takes in what other threads have found of the rest.
  [[gnu::noinline]] void share(std::uint64_t key, TreeNode& tree, int place, Belief belief,
                               std::uint64_t growth) {
    const auto lock = table_.lock(key);
    if (TreeNode latest; table_.find(key, latest)) tree = latest;
    tree.update(place, belief, growth);
    table_.store(key, tree);
  }

  [[gnu::noinline]] void expand(const Node& node, Belief before, TreeNode& tree) {
    ++expansions_;
    std::array<Guess, Model::kMostGuesses> guesses;
    const int size = model_.guess_moves(node, guesses);
    std::array<int, Model::kMostGuesses + kLanesOf<Ints, int>> ranks;
    for (int i = 0; i < size; ++i) ranks[i] = guesses[i].score * Model::kMostGuesses - i;
    std::array<Guess, TreeNode::kMoves + 1> best;
    best.fill({Move::pass(), -kInfinity, 0});
    place_by_rank<TreeNode::kMoves>(ranks.data(), size,
                                    [&](int index, int place) { best[place] = guesses[index]; });

    for (int place = 0; place < TreeNode::kMoves; ++place) {
      const auto [move, score, doubt] = best[place];
      tree.moves[place] = move;
      tree.set(place, {score, std::max(doubt, 1), leaf_costs_[doubt]});
    }
    tree.size = 1;
    tree.own_score = static_cast<std::int16_t>(-before.score);
    tree.own_doubt = static_cast<std::uint8_t>(before.doubt);
  }

  Model& model_;
  TreeTable& table_;
  std::array<std::uint8_t, Belief::kMostDoubt + 1> leaf_costs_{};  // by doubt
  std::uint64_t expansions_ = 0;
  std::uint64_t pause_at_ = 0;
};

CORNERSTONE_END_HOT
}  // namespace cornerstone

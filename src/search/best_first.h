// The root of the best-first search: which move gets the next nodes, which is played, and when to stop.
#pragma once

#include <algorithm>
#include <vector>

#include "search/tree_search.h"
#include "search/worker.h"

namespace cornerstone {
CORNERSTONE_BEGIN_HOT

template <TreeModel Model>
class BestFirst {
 public:
  struct Result {
    Report report;
    bool is_final;  // if not, the tree can tell no more, and the rest of the budget is for another search
  };

  BestFirst(Model& model, const WorkerSetup& setup)
      : model_(model),
        table_(setup.table, setup.claims != nullptr),
        search_(model, table_),
        is_helper_(setup.is_helper) {}

  // It goes on until all threads together have had `most_nodes`. Its rounds are reported as depths, and
  // they grow as the alpha-beta's iterations do.
  Result think(const Task& task, std::uint64_t most_nodes, Budget& budget, const OnReport& on_report) {
    model_.counter().start(budget);
    model_.set_root(task.position);
    root_ = {task.position, 0};
    lines_ = std::min<std::size_t>(task.lines, task.moves.size());
    search_.begin();
    expand_root(task.moves);

    for (int round = 1;; ++round) {
      const bool can_grow = grow_until(std::max(kFirstRound, search_.expansions() * kRoundPercent / 100));
      const Report report = describe(std::min(round, Model::most_rounds_told(task.position)), budget);
      if (on_report) on_report(report);
      if (is_lopsided()) return {report, model_.counter().must_stop()};
      if (model_.counter().must_stop()) return {report, true};
      if (!is_helper_ && !budget.allows_deepening(time_deserved())) return {report, true};
      if (!can_grow || report.nodes >= most_nodes) return {report, false};
    }
  }

 private:
  static constexpr std::uint64_t kFirstRound = 32, kRoundPercent = 135;
  static constexpr int kLeastTimePercent = 15;

  struct RootMove {
    Move move;
    Belief belief;
    std::uint32_t size = 0;
  };

  void expand_root(const std::vector<Move>& moves) {
    std::array<Guess, Model::kMostGuesses> guesses;
    const int size = model_.guess_moves(root_, guesses);
    moves_.clear();
    for (const auto& [move, score, doubt] : std::span(guesses).first(size)) {
      if (std::ranges::count(moves, move) > 0) moves_.push_back({move, {score, std::max(doubt, 1), 0}});
    }
    for (RootMove& move : moves_) search(move, -1);
    sort_by_score();
  }

  void search(RootMove& move, int limit) {
    move.belief = search_.search_move(root_, move.move, move.belief, limit);
    const std::optional<TreeNode> node =
        search_.node_of(Model::MechanicsType::after(root_.position, move.move));
    if (node) move.size = node->size;
  }

  void sort_by_score() {
    std::ranges::stable_sort(moves_, std::greater(), [](const RootMove& move) { return move.belief.score; });
  }

  // False if nothing is left to expand.
  bool grow_until(std::uint64_t expansions) {
    const Backup backup(Model::tree_style());
    const TreeStyle& style = backup.style();
    search_.pause_at(expansions);
    while (search_.expansions() < expansions && !model_.counter().must_stop()) {
      catch_up();
      RootMove* cheapest = nullptr;
      float least = 0;
      for (std::size_t i = 0; i < moves_.size(); ++i) {
        const auto [score, doubt, cost] = moves_[i].belief;
        const auto behind = static_cast<float>(moves_[lines_ - 1].belief.score - score);
        const float nats = i < lines_ ? static_cast<float>(-style.root_rebate) / 100
                                      : backup.remoteness(behind * 100 / static_cast<float>(style.root_width),
                                                          static_cast<float>(doubt));
        const float total = nats * Belief::kCostsPerNat + static_cast<float>(cost);
        if (cost == Belief::kSettled || (cheapest != nullptr && total >= least)) continue;
        cheapest = &moves_[i];
        least = total;
      }
      if (cheapest == nullptr) return false;
      search(*cheapest, cheapest->belief.cost + Backup::in_costs(style.step));
    }
    return true;
  }

  // Takes in what the other threads have found.
  void catch_up() {
    if (table_.is_shared()) {
      for (RootMove& move : moves_) search(move, -1);
    }
    sort_by_score();
  }

  // A soft maximum proves nothing, so a score that may be a proof is left to the alpha-beta.
  bool is_lopsided() const {
    return std::any_of(moves_.begin(), moves_.begin() + lines_,
                       [](const RootMove& move) { return Model::may_be_proof(move.belief.score); });
  }

  // Of two moves that are about as good, the one that has stood the longer search is played. What an earlier
  // search spent on a move counts only up to about twice this one's whole work.
  void bring_choice_forward(std::uint64_t nodes) {
    constexpr std::uint64_t kNodesPerSizeCounted = 4;
    const auto merit = [nodes](const RootMove& move) {
      const auto size =
          static_cast<float>(std::min<std::uint64_t>(move.size, nodes / kNodesPerSizeCounted) + 1);
      return static_cast<float>(move.belief.score) +
             static_cast<float>(Model::tree_style().size_worth) * rough_log(size);
    };
    const auto chosen = std::ranges::max_element(moves_, {}, merit);
    std::rotate(moves_.begin(), chosen, chosen + 1);
  }

  // As a percentage of the usual. The nearer the best rival, and the more of the tree the rivals have drawn,
  // the likelier that more time changes the move. Doubts are left out, since they fall with the time given,
  // and a long clock would go unused.
  int time_deserved() const {
    constexpr float kUsualShare = 0.6F;
    const TreeStyle style = Model::tree_style();
    const float own_size = static_cast<float>(moves_.front().size) + 1;
    float whole_size = own_size;
    int lead = kInfinity;
    for (const RootMove& rival : std::span(moves_).subspan(1)) {
      lead = std::min(lead, std::max(0, moves_.front().belief.score - rival.belief.score));
      whole_size += static_cast<float>(rival.size);
    }
    const int by_lead =
        style.time_if_close * style.lead_that_halves_time / (style.lead_that_halves_time + lead);
    const float by_share = rough_exp(from_hundredths(style.haste) * (kUsualShare - own_size / whole_size));
    return std::max(kLeastTimePercent, static_cast<int>(static_cast<float>(by_lead) * by_share));
  }

  std::vector<Move> variation_from(Move move) const {
    std::vector<Move> moves = {move};
    Position position = Model::MechanicsType::after(root_.position, move);
    while (const std::optional<TreeNode> node =
               moves.size() < kMaxHeight ? search_.node_of(position) : std::nullopt) {
      moves.push_back(node->moves[node->best_place()]);
      position = Model::MechanicsType::after(position, moves.back());
    }
    return moves;
  }

  Report describe(int depth, const Budget& budget) {
    catch_up();
    model_.counter().flush();
    if (lines_ == 1) bring_choice_forward(budget.nodes());
    Report report{.depth = depth,
                  .nodes = budget.nodes(),
                  .milliseconds = budget.elapsed_ms(),
                  .hash_permille = table_.permille_full(),
                  .is_best_first = true};
    for (const RootMove& move : std::span(moves_).first(lines_))
      report.lines.push_back({variation_from(move.move), {.centi = Model::as_estimate(move.belief.score)}});
    return report;
  }

  Model& model_;
  TreeTable table_;
  TreeSearch<Model> search_;
  bool is_helper_;
  Node root_{};
  std::size_t lines_ = 1;
  std::vector<RootMove> moves_;
};

CORNERSTONE_END_HOT
}  // namespace cornerstone

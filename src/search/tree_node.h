// A position in the best-first search's tree, and how its moves' scores are backed up.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "core/position.h"
#include "search/scores.h"
#include "simd/rough_math.h"

namespace cornerstone {

// What is believed of a move, for the side that makes it.
struct Belief {
  static constexpr int kUsualDoubt = 64, kMostDoubt = 255;
  static constexpr int kCostsPerNat = 8, kSettled = 255;

  int score;
  int doubt;  // how far the score may be off; at least 1
  int cost;   // of the cheapest leaf below: the less it bears on the score, the more it costs

  static constexpr Belief settled(int score) { return {score, 1, kSettled}; }
};

// A game's constants. Shares and costs are in hundredths, and a cost's unit is the nat.
struct TreeStyle {
  int temperature;    // a move of the usual doubt that is so far behind counts 1/e as much as the best
  int tail;           // makes the moves that are far behind count less still
  int choice_worth;   // the score that a second move adds, as good as the best, over ln 2
  int tempo;          // the score that the side to move gets besides
  int own_share;      // of the position's static score in its value, at first
  int doubt_decay;    // the power of a subtree's size by which its doubt falls
  int doubt_kept;     // the share of a position's own doubt that stays
  int doubt_passed;   // and of its moves' doubt
  int ply_cost;       // of each move on the way to a leaf
  int size_cost;      // of a move, for each time that its position's subtree grows e-fold
  int doubt_rebate;   // what a leaf costs less, for each time that its doubt grows e-fold
  int step;           // how far the costs in a subtree may rise before the search looks elsewhere
  int surprise_cost;  // shortens that step, for each change of a score by the temperature
  int root_width;     // scales the temperature at the root
  int root_rebate;    // what the root's best move costs less
  int size_worth;     // a root move's extra score when it is chosen, for each time that it has grown e-fold
  int time_if_close;  // the share of the usual time that the root gets, if a rival is as good as its best
                      // move
  int lead_that_halves_time;  // as a score
  int haste;  // the nats by which that time falls, as the best move's share of the tree goes from none to all
};

// Only a position's best moves by their static scores are kept, so that it fills one cache line.
struct TreeNode {
  static constexpr int kMoves = 8;

  std::array<std::int16_t, kMoves> scores;
  std::array<Move, kMoves> moves;
  std::array<std::uint8_t, kMoves> doubts;
  std::array<std::uint8_t, kMoves> costs;
  std::uint32_t size;  // the positions expanded in its subtree
  std::int16_t own_score;
  std::uint8_t own_doubt;
  std::uint8_t generation;

  Belief at(int place) const { return {scores[place], doubts[place], costs[place]}; }
  void set(int place, Belief belief) {
    scores[place] = static_cast<std::int16_t>(belief.score);
    doubts[place] = static_cast<std::uint8_t>(belief.doubt);
    costs[place] = static_cast<std::uint8_t>(belief.cost);
  }
  void update(int place, Belief belief, std::uint64_t growth) {
    set(place, belief);
    size = static_cast<std::uint32_t>(std::min<std::uint64_t>(size + growth, INT32_MAX));
  }
  int best_place() const { return static_cast<int>(std::ranges::max_element(scores) - scores.begin()); }
};

CORNERSTONE_BEGIN_HOT

// A position's worth, and where its cheapest leaf lies.
struct Summary {
  Belief belief;  // of the move that leads to the position
  int place;
  int move_cost;  // the share of the cost that is that move's own
};

// The scores are uncertain, so a position with two good moves is worth more than the better one's score. The
// backup is therefore a soft maximum (log-sum-exp), which sharpens as the doubts fall. A move's share of it
// is also how much its score matters, and the logarithm of that is its cost.
class Backup {
 public:
  explicit Backup(const TreeStyle& style) : style_(style) {}

  const TreeStyle& style() const { return style_; }

  static constexpr int in_costs(int hundredths) { return (hundredths * Belief::kCostsPerNat + 50) / 100; }

  int cost_of_leaf(int doubt) const {
    const float nats = rough_log(static_cast<float>(Belief::kMostDoubt) / static_cast<float>(doubt));
    return rounded(from_hundredths(style_.doubt_rebate) * nats * Belief::kCostsPerNat);
  }

  // In nats: how much less a move counts that is so far behind the best.
  template <class Number>
  Number remoteness(Number behind, Number doubt) const {
    const Number nats = behind * (Belief::kUsualDoubt / static_cast<float>(style_.temperature)) / doubt;
    return nats * (1 + from_hundredths(style_.tail) * nats);
  }

  Summary of(const TreeNode& node) const {
    const int top = -least_of(-greater_of(four_from(node.scores, 0), four_from(node.scores, 4)));
    FourFloats weights{}, weighted_doubts{};
    FourInts cheapest = FourInts{} + INT32_MAX;
#pragma GCC unroll 2
    for (int first = 0; first < TreeNode::kMoves; first += 4) {
      const FourFloats doubts = __builtin_convertvector(four_from(node.doubts, first), FourFloats);
      const FourFloats nats =
          remoteness(__builtin_convertvector(top - four_from(node.scores, first), FourFloats), doubts);
      const FourFloats weight = rough_exp(-nats);
      weights += weight;
      weighted_doubts += weight * doubts;
      const FourInts below = four_from(node.costs, first);
      const FourInts own = __builtin_convertvector(
          lesser_of(nats * Belief::kCostsPerNat + 0.5F, FourFloats{} + Belief::kSettled), FourInts);
      const FourInts costs = below == Belief::kSettled ? FourInts{} + kNever : own + below;
      cheapest = lesser_of(cheapest, costs * TreeNode::kMoves + FourInts{0, 1, 2, 3} + first);
    }
    const int choice = least_of(cheapest);
    const int place = choice & (TreeNode::kMoves - 1), least = choice / TreeNode::kMoves;
    if (least == kNever) return {Belief::settled(-top), 0, 0};

    const float choices = rough_log(sum_of(weights)), doubt = sum_of(weighted_doubts) / sum_of(weights);
    const float size = rough_log(static_cast<float>(node.size));
    const float unsureness = doubt / Belief::kUsualDoubt;
    const float soft_top =
        static_cast<float>(top) +
        (static_cast<float>(style_.choice_worth) * choices + static_cast<float>(style_.tempo)) * unsureness;
    const float own_share =
        from_hundredths(style_.own_share) * std::min(1.0F, 2 * unsureness) / static_cast<float>(node.size);
    const float score = soft_top + own_share * (static_cast<float>(node.own_score) - soft_top);
    const float own_doubt =
        static_cast<float>(node.own_doubt) * rough_exp(-from_hundredths(style_.doubt_decay) * size);
    const float new_doubt =
        from_hundredths(style_.doubt_kept) * own_doubt + from_hundredths(style_.doubt_passed) * doubt;
    const int cost =
        least +
        rounded((choices + from_hundredths(style_.ply_cost) + from_hundredths(style_.size_cost) * size) *
                Belief::kCostsPerNat);
    const int capped = std::min(cost, Belief::kSettled - 1);
    return {{-rounded(score), std::clamp(rounded(new_doubt), 1, Belief::kMostDoubt), capped},
            place,
            capped - node.costs[place]};
  }

  static int rounded(float number) { return static_cast<int>(number + (number < 0 ? -0.5F : 0.5F)); }

 private:
  static constexpr int kNever = 1 << 20;

  static int least_of(FourInts four) {
    four = lesser_of(four, __builtin_shufflevector(four, four, 2, 3, 0, 1));
    return lesser_of(four, __builtin_shufflevector(four, four, 1, 0, 3, 2))[0];
  }

  static FourInts four_from(const std::array<std::int16_t, TreeNode::kMoves>& numbers, int first) {
    using Eight = std::int16_t __attribute__((vector_size(16)));
    const auto all = load_vector<Eight>(numbers.data());
    return reinterpret_cast<FourInts>(first == 0
                                          ? __builtin_shufflevector(all, all, 0, 0, 1, 1, 2, 2, 3, 3)
                                          : __builtin_shufflevector(all, all, 4, 4, 5, 5, 6, 6, 7, 7)) >>
           16;
  }

  static FourInts four_from(const std::array<std::uint8_t, TreeNode::kMoves>& numbers, int first) {
    const FourInts all = FourInts{} + load_vector<std::int32_t>(&numbers[first]);
    return all >> FourInts{0, 8, 16, 24} & 0xff;
  }

  TreeStyle style_;
};

CORNERSTONE_END_HOT
}  // namespace cornerstone

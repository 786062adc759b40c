// When the alpha-beta asks the deadline solver, and how many nodes it lets it take. The net does not see a
// deadline sharply, so pruning by it would hide the moves that decide there.
#pragma once

#include <algorithm>
#include <optional>
#include <span>

#include "games/ugolki/exits.h"
#include "games/ugolki/search/deadline_solver.h"
#include "games/ugolki/search/parameters.h"
#include "search/model.h"
#include "search/scored_moves.h"

namespace cornerstone::ugolki {
CORNERSTONE_BEGIN_HOT

class Deadline {
 public:
  Deadline(const Mechanics& mechanics, NodeCounter& counter)
      : mechanics_(mechanics), counter_(counter), solver_(mechanics, counter) {}

  void begin_search() { spent_at_root_ = 0; }

  // Looks for a win from the root. The alpha-beta then meets the proof in the solver's table.
  void begin_iteration(const Position& root) { last_ply_of_win_near_root(root, root.turn); }

  bool is_worth_asking(const Node& node, int depth) const {
    return node.height <= 1 || is_within(node.position, reach_at(depth));
  }

  // The score of a proved win or loss. With a null window, only the result that the static score does not
  // already suggest is sought: `seems_to_fail_high` says which that is.
  [[gnu::noinline]] std::optional<int> proved_score(const Node& node, int depth, bool on_pv,
                                                    bool seems_to_fail_high) {
    const Position& position = node.position;
    const std::uint64_t nodes = kLeafNodes + kNodesPerSquaredDepth * depth * depth / 16;
    for (const Side side : {position.turn, opposite(position.turn)}) {
      const bool is_mover = side == position.turn;
      std::optional<int> last_ply;
      if (node.height == 1) {
        last_ply = last_ply_of_win_in_one(position, side);
        if (!last_ply) last_ply = last_ply_of_win(position, side, kDeadlineReach, 0);
        if (!last_ply && on_pv && depth > 0) last_ply = last_ply_of_win_near_root(position, side);
      }
      if (!last_ply && (on_pv || is_mover != seems_to_fail_high) && is_pressed(position, opposite(side)))
        last_ply = last_ply_of_win(position, side, reach_at(depth), nodes);
      if (last_ply) return (is_mover ? 1 : -1) * (kWin - node.height - (*last_ply - position.ply));
    }
    return std::nullopt;
  }

  // The first of these moves after which the winner still wins by that ply, and if he is not the mover,
  // no sooner.
  std::optional<Move> move_in_line(const Position& position, std::span<const ScoredMove> moves, Side winner,
                                   int last_ply) {
    constexpr std::uint64_t kNodesForLine = 500;
    const bool is_winner = position.turn == winner;
    for (const std::uint64_t nodes : {std::uint64_t{0}, kNodesForLine}) {
      for (const ScoredMove scored : moves) {
        const Position next = Mechanics::after(position, scored.move());
        if (solver_.wins_by(next, winner, is_winner ? last_ply : last_ply - 1, nodes) == is_winner)
          return scored.move();
      }
    }
    return std::nullopt;
  }

 private:
  static int reach_at(int depth) { return kLeafReach + depth * kReachPerTenPlies / 10; }

  bool is_within(const Position& position, int plies) const {
    const int deadline =
        position.ply < mechanics_.deadline_ply() ? mechanics_.deadline_ply() - 1 : Mechanics::kNever;
    return std::min(deadline, mechanics_.limit_ply()) <= position.ply + plies;
  }

  // Whether the side has few moves to spare on its way out, or the move limit is at hand. Other proofs are
  // rare, and take long.
  bool is_pressed(const Position& position, Side side) const {
    if (mechanics_.limit_ply() <= position.ply + kLimitReach) return true;
    const Bitboard home = mechanics_.home(side);
    int spare = moves_before(mechanics_.deadline_ply(position, side), position, side);
    for (const Square man : SquaresOf(position.men(side) & home))
      spare -= moves_to_leave(man, home, position.men(opposite(side)));
    return spare <= kMovesToSpare;
  }

  // The root and its best moves share a part of the search's nodes, and each call takes half of what is left.
  std::optional<int> last_ply_of_win_near_root(const Position& position, Side side) {
    const std::uint64_t before = solver_.nodes(), share = counter_.nodes() * kRootPercent / 100;
    const std::uint64_t nodes = share > spent_at_root_ ? (share - spent_at_root_) / 2 : 0;
    const std::optional<int> last_ply = last_ply_of_win(position, side, kDeadlineReach, nodes);
    spent_at_root_ += solver_.nodes() - before;
    return last_ply;
  }

  // By the mover's next move or by the move just made, whatever ends the game. No limit cuts this short.
  std::optional<int> last_ply_of_win_in_one(const Position& position, Side side) {
    constexpr std::uint64_t kEveryMove = 2 * MoveList::kCapacity;
    const int last_ply = std::min(position.ply + (side == position.turn ? 2 : 1), mechanics_.limit_ply());
    return soonest_win(position, side, last_ply, kEveryMove);
  }

  std::optional<int> last_ply_of_win(const Position& position, Side side, int reach, std::uint64_t nodes) {
    const int horizon = std::min(position.ply + reach, mechanics_.limit_ply());
    const int deadline = mechanics_.deadline_ply(position, opposite(side));
    if (deadline <= horizon && (position.men(opposite(side)) & mechanics_.target(side)) != 0) {
      if (const std::optional<int> last_ply = soonest_win(position, side, deadline, nodes)) return last_ply;
    }
    return horizon == mechanics_.limit_ply() ? soonest_win(position, side, horizon, nodes) : std::nullopt;
  }

  std::optional<int> soonest_win(const Position& position, Side side, int last_ply, std::uint64_t nodes) {
    std::optional<int> soonest;
    for (int ply = last_ply; ply > position.ply && solver_.wins_by(position, side, ply, nodes) == true; --ply)
      soonest = ply;
    return soonest;
  }

  const Mechanics& mechanics_;
  NodeCounter& counter_;
  DeadlineSolver solver_;
  std::uint64_t spent_at_root_ = 0;
};

CORNERSTONE_END_HOT
}  // namespace cornerstone::ugolki

// When the alpha-beta asks the deadline solver, and how many nodes it lets it take. The net does not see a
// deadline sharply, so pruning by it would hide the moves that decide there.
#pragma once

#include <algorithm>
#include <optional>
#include <span>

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

  // Looks for a win from the root. The alpha-beta then meets the proof in the solver's table.
  void begin_iteration(const Position& root) {
    spent_ = counter_.nodes();
    last_ply_of_win(root, root.turn, kDeadlineReach, spent_ / kRootShare);
  }
  void begin_search() { spent_ = 0; }

  // The score of a proved win or loss. With a null window, only the result that would be a surprise is
  // sought: `seems_to_fail_high` says which that is.
  std::optional<int> proved_score(const Node& node, int depth, bool on_pv, bool seems_to_fail_high) {
    const Position& position = node.position;
    const int reach = node.height == 1 ? kDeadlineReach : kLeafReach + depth * kReachPerTenPlies / 10;
    if (node.height > 1 && !is_within(position, reach)) return std::nullopt;
    std::uint64_t nodes = kLeafNodes + kNodesPerSquaredDepth * depth * depth / 16;
    if (node.height == 1 && on_pv) nodes += spent_ / kRootMoveShare;
    for (const Side side : {position.turn, opposite(position.turn)}) {
      const bool is_mover = side == position.turn;
      std::optional<int> last_ply = node.height == 1 ? last_ply_of_win_in_one(position, side) : std::nullopt;
      if (!last_ply && (on_pv || is_mover != seems_to_fail_high))
        last_ply = last_ply_of_win(position, side, std::min<int>(reach, kDeadlineReach), nodes);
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
  bool is_within(const Position& position, int plies) const {
    const int deadline =
        position.ply < mechanics_.deadline_ply() ? mechanics_.deadline_ply() - 1 : Mechanics::kNever;
    return std::min(deadline, mechanics_.limit_ply()) <= position.ply + plies;
  }

  // By the mover's next move or by the move just made, whatever ends the game. No limit cuts this short.
  std::optional<int> last_ply_of_win_in_one(const Position& position, Side side) {
    constexpr std::uint64_t kEveryMove = 2 * MoveList::kCapacity;
    const int last_ply = std::min(position.ply + (side == position.turn ? 2 : 1), mechanics_.limit_ply());
    return soonest_win(position, side, last_ply, kEveryMove);
  }

  std::optional<int> last_ply_of_win(const Position& position, Side side, int reach, std::uint64_t nodes) {
    const int horizon = std::min(position.ply + reach, mechanics_.limit_ply());
    const int deadline = deadline_ply_of(mechanics_, position, opposite(side));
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
  std::uint64_t spent_ = 0;  // the search's nodes before this iteration
};

CORNERSTONE_END_HOT
}  // namespace cornerstone::ugolki

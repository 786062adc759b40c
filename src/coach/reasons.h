// Why a move is good: facts about the position, with no wording.
#pragma once

#include <vector>

#include "core/game.h"

namespace cornerstone::coach {

// Within a game, the weightiest come first. A man's "reach" is the most squares that he can gain in one move.
enum class Reason {
  // The man goes from his home to outside it, and rule 40 leaves 1 to 15 moves, this one included.
  leaves_home,
  // He lands on the very corner of his target.
  fills_far_corner,
  // Another man's reach grows to 4 or more, and would be less without this man on his new square.
  builds_ladder,
  // The longest reach among the opponent's men was 4 or more, and falls by 2 or more.
  spoils_chain,
  // He goes forward from outside the target, was the last man, and was 4 or more steps behind the army's
  // mean.
  brings_up_straggler,
  // He goes forward, and jumps over an enemy man on the way.
  uses_enemy_bridge,
  // Another man at home could not leave it in one move, and now can.
  opens_exit,

  takes_corner,
  forces_pass,
  // No reply takes a corner, though after some other move one would.
  avoids_giving_corner,
  // The disc is on an edge but not in a corner, and no reply turns it.
  holds_edge,
  // The opponent is left 1 to 5 moves, fewer than if it were their turn now.
  cuts_moves,
  // At most half the board is full, and the move turns 1 or 2 discs where another turns at least 2 more.
  stays_quiet,
};

// Every reason that holds of a legal move, in the order above. A pass has none, nor has a game's last move.
std::vector<Reason> reasons_for(const Game& game, Move move);

// The squares that a legal Ugolki move passes over, in order.
std::vector<Square> jumped_squares(const Game& game, Move move);

}  // namespace cornerstone::coach

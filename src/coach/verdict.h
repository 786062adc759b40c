// What scores say of a move, alone and beside the best one: facts, with no wording.
#pragma once

#include <optional>

#include "core/game.h"
#include "core/score.h"

namespace cornerstone::coach {

enum class Fate { wins, draws, loses };

// The mover's fate with best play, if the score proves one. It respects the game's rule for ties.
std::optional<Fate> proved_fate(const Game& game, const Score& score);

// The sound moves come first, down to `a_little_worse`.
enum class Grade {
  only_move,
  best,
  as_good,
  a_little_worse,   // by an estimate below the game's `least_mistake`
  mistake,          // by an estimate of `amount` of the game's units
  costs_exactly,    // `amount` of them, with the winner unchanged
  wins_later,       // by `amount` moves
  loses_sooner,     // by `amount` moves
  passes_up_win,    // the best move is proved to win, and nothing is proved of this one
  throws_away_win,  // and this one is proved not to
  loses,            // as is proved, while the best move is not proved to
};

struct Verdict {
  Grade grade;
  int amount = 0;
};

Verdict compare(const Game& game, const Line& given, const Line& best);

}  // namespace cornerstone::coach

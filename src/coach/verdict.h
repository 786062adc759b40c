// What scores say of a move, alone and beside the best one: facts, with no wording.
#pragma once

#include <optional>
#include <string_view>

#include "core/game.h"
#include "core/score.h"

namespace cornerstone::coach {

enum class Fate { loses, draws, wins };

// The mover's fate with best play, if the score proves one. It respects the game's rule for ties.
std::optional<Fate> proved_fate(const Game& game, const Score& score);

// The least loss of each size, in hundredths.
struct Scale {
  int noticeable = 6;  // gets no mark, but is enough to call one move worse than another
  int inaccuracy = 50;
  int mistake = 100;
  int blunder = 300;  // also the lead that a proved win counts as beside an estimate
  int puzzle = 50;    // what every move but the best must lose, for a position to be a puzzle
};

enum class Grade { best, good, inaccuracy, mistake, decisive };
enum class Mark { none, inaccuracy, mistake, blunder };

std::string_view name_of(Grade grade);
// "", "?!", "?" or "??".
std::string_view name_of(Mark mark);

struct Verdict {
  Grade grade = Grade::best;  // decisive if the move changes the result
  Mark mark = Mark::none;     // by the loss, except that a decisive move is always a blunder
  int loss = 0;               // in hundredths
  bool is_exact = false;      // both scores are proved

  bool is_sound() const { return mark == Mark::none; }
};

Verdict compare(const Game& game, const Line& given, const Line& best);

}  // namespace cornerstone::coach

// What scores say of a move, alone and beside the best one: facts, with no wording.
#pragma once

#include <optional>
#include <string_view>

#include "core/game.h"
#include "core/score.h"

namespace cornerstone::coach {

enum class Fate { loses, draws, wins };

// The mover's fate with best play, if the score proves one. It respects the game's rule for ties. `komi` is
// added to the mover's final margin, in hundredths.
std::optional<Fate> proved_fate(const Game& game, const Score& score, int komi = 0);

// The one order of scores: proved losses, then estimates and draws, then proved wins, each by their size.
bool outranks(const Game& game, const Score& score, const Score& other, int komi = 0);

// The least loss of each size, in hundredths.
struct Scale {
  int noticeable = 6;  // gets no mark, but is enough to call one move worse than another
  int inaccuracy = 50;
  int mistake = 100;
  int blunder = 300;  // also a lead that all but decides the game
  int puzzle = 50;    // what every move but the best must lose, for a position to be a puzzle
};

enum class Grade { best, good, inaccuracy, mistake, blunder, decisive };
enum class Mark { none, inaccuracy, mistake, blunder };

std::string_view name_of(Grade grade);
// "", "?!", "?" or "??".
std::string_view name_of(Mark mark);

// What bears on a verdict besides the two scores.
struct Circumstances {
  int komi = 0;                // in the mover's favour, in hundredths
  bool expert_agrees = false;  // only hindsight speaks against the move, so it gets no mark
};

struct Verdict {
  Grade grade = Grade::best;  // decisive if the move changes the result
  Mark mark = Mark::none;     // by the loss, except that a decisive move is always a blunder
  int loss = 0;               // in hundredths
  bool is_exact = false;      // both scores are proved
  bool is_excused = false;    // it would have a mark, but the expert agrees with the move

  bool is_sound() const { return mark == Mark::none; }
};

Verdict compare(const Game& game, const Line& given, const Line& best,
                const Circumstances& circumstances = {});

}  // namespace cornerstone::coach

// The constants of Ugolki's search. Scores are in hundredths of a move.
#pragma once

#include "search/tunable.h"

namespace cornerstone::ugolki {

constexpr std::string_view kTunablePrefix = "Ugolki";

CORNERSTONE_TUNABLE(kAspirationWindow, 12, 4, 60);
// Threads divide the moves of a node that has at least this depth.
CORNERSTONE_TUNABLE(kSplitDepth, 4, 2, 10);

// Futility pruning, on both sides of the window, up to this depth.
CORNERSTONE_TUNABLE(kFutilityDepth, 12, 0, 24);
CORNERSTONE_TUNABLE(kFutilityBase, 10, 0, 80);
CORNERSTONE_TUNABLE(kFutilityPerPly, 8, 1, 40);

// ProbCut: from this depth on, a search that is so much shallower and clears beta by the margin is trusted.
CORNERSTONE_TUNABLE(kProbCutDepth, 5, 3, 12);
CORNERSTONE_TUNABLE(kProbCutReduction, 3, 1, 6);
CORNERSTONE_TUNABLE(kProbCutMargin, 15, 0, 80);

// Staged move generation: up to this depth, moves backward are not evaluated along with the others.
CORNERSTONE_TUNABLE(kForwardOnlyDepth, 4, 0, 12);

// Late move pruning: how many moves are searched. A node on the principal variation has twice the plies'
// share.
CORNERSTONE_TUNABLE(kLateMoveBase, 2, 1, 12);
CORNERSTONE_TUNABLE(kLateMovePercentPerPly, 100, 25, 400);

// Late move reductions: a scale in 80ths, the share of it that applies at the root in 30ths, and one more ply
// for each so much that a move looks worse than the best.
CORNERSTONE_TUNABLE(kReductionScale, 7, 0, 20);
CORNERSTONE_TUNABLE(kRootReductionShare, 20, 0, 30);
CORNERSTONE_TUNABLE(kGapPerReduction, 15, 4, 80);

// In play, a move that makes progress is preferred to one that waits and is no more than this much better.
CORNERSTONE_TUNABLE(kProgressMargin, 8, 0, 10);

// Time management expects a move for every so many steps still to go, and never fewer moves than this.
CORNERSTONE_TUNABLE(kStepsPerMove, 3, 1, 8);
CORNERSTONE_TUNABLE(kFewestMovesLeft, 8, 2, 20);

}  // namespace cornerstone::ugolki

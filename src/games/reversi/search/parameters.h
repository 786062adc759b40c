// The constants of Reversi's search. Scores are in hundredths of a disc.
#pragma once

#include "search/tunable.h"

namespace cornerstone::reversi {

constexpr std::string_view kTunablePrefix = "Reversi";

// The mid-game.

CORNERSTONE_TUNABLE(kAspirationWindow, 200, 40, 800);
// Threads divide the moves of a node that has at least this depth.
CORNERSTONE_TUNABLE(kSplitDepth, 5, 2, 12);

// Multi-ProbCut: the margin as a percentage of sigma, and the share of that margin by which the static
// score must clear the bound before the shallow search is tried, in 300ths.
CORNERSTONE_TUNABLE(kProbCutPercent, 120, 50, 300);
CORNERSTONE_TUNABLE(kProbCutGate, 100, -300, 300);

// Move ordering. From this depth on the net ranks the moves, less a cost for each reply, plus the history
// score over its divisor. Nearer the leaves, history alone ranks them.
CORNERSTONE_TUNABLE(kNetOrderingDepth, 3, 2, 8);
CORNERSTONE_TUNABLE(kMobilityCost, 30, 0, 150);
CORNERSTONE_TUNABLE(kHistoryDivisor, 64, 8, 256);
// Each update replaces one part in two to this power of a history score.
CORNERSTONE_TUNABLE(kHistoryDecay, 3, 1, 7);

// Late move reductions: from this depth and this move on, by how far a move ranks behind the best.
CORNERSTONE_TUNABLE(kReductionDepth, 3, 3, 10);
CORNERSTONE_TUNABLE(kMovesNotReduced, 1, 1, 6);
CORNERSTONE_TUNABLE(kGapForOnePly, 150, 0, 800);
CORNERSTONE_TUNABLE(kGapForTwoPlies, 450, 0, 1600);

// Below the root's moves, a wipe-out is sought one turn ahead against so few discs, and a turn farther for
// each two discs fewer.
CORNERSTONE_TUNABLE(kWipeOutDiscs, 7, 0, 16);

// Time management expects the last so many empty squares to take no time.
CORNERSTONE_TUNABLE(kEmptiesWithNoTime, 12, 0, 24);

// The handover to the solver. The mid-game deepens until it is so many plies from the end, and not at all
// with so few empty squares.
CORNERSTONE_TUNABLE(kSolverReach, 9, 4, 20);
CORNERSTONE_TUNABLE(kEmptiesWithNoMidgame, 12, 8, 18);
// Up to so many empty squares there is no selective pass, and then one more for each so many.
CORNERSTONE_TUNABLE(kEmptiesSolvedAtOnce, 16, 12, 24);
CORNERSTONE_TUNABLE(kEmptiesPerSelectiveStage, 2, 1, 6);

// The solver.

// ProbCut's margin in the selective passes, as a percentage of sigma.
CORNERSTONE_TUNABLE(kFirstStagePercent, 90, 40, 200);
CORNERSTONE_TUNABLE(kPercentPerStage, 50, 10, 120);

// Move ordering by a shallow search. Larger endgames repay a deeper one, unless the node looks so hopeless
// that every move will have to be searched anyway. Its window reaches so far below and above the threshold.
CORNERSTONE_TUNABLE(kEmptiesAtDepthZero, 14, 10, 22);
CORNERSTONE_TUNABLE(kDepthPerTenEmpties, 4, 1, 8);
CORNERSTONE_TUNABLE(kHopelessGap, 800, 0, 3000);
CORNERSTONE_TUNABLE(kDepthSavedIfHopeless, 2, 0, 6);
CORNERSTONE_TUNABLE(kOrderingWindowBelow, 1200, 200, 3000);
CORNERSTONE_TUNABLE(kOrderingWindowAbove, 1600, 200, 3000);
// Once a move leads by this much, a small tree matters more than a better score.
CORNERSTONE_TUNABLE(kComfortableLead, 300, 0, 1500);
CORNERSTONE_TUNABLE(kSolverMobilityCost, 150, 0, 400);

// Fastest-first ordering in small endgames, beside each square's own value of 0 to 9.
CORNERSTONE_TUNABLE(kFastestFirstCost, 16, 4, 40);
CORNERSTONE_TUNABLE(kParityBonus, 6, 0, 30);
CORNERSTONE_TUNABLE(kLoneSquareBonus, 6, 0, 30);

// Smaller positions are not worth sharing among threads.
CORNERSTONE_TUNABLE(kSplitEmpties, 14, 12, 22);

}  // namespace cornerstone::reversi

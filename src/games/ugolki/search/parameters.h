// The constants of Ugolki's search. Scores are in hundredths of a move.
#pragma once

#include "search/tunable.h"

namespace cornerstone::ugolki {

constexpr std::string_view kTunablePrefix = "Ugolki";

CORNERSTONE_TUNABLE(kAspirationWindow, 8, 4, 60);
// Threads divide the moves of a node that has at least this depth.
CORNERSTONE_TUNABLE(kSplitDepth, 4, 2, 10);

// Futility pruning, on both sides of the window, up to this depth.
CORNERSTONE_TUNABLE(kFutilityDepth, 18, 0, 24);
CORNERSTONE_TUNABLE(kFutilityBase, 3, 0, 80);
CORNERSTONE_TUNABLE(kFutilityPerPly, 39, 4, 100);
CORNERSTONE_TUNABLE(kRazoringBase, 26, 0, 80);
CORNERSTONE_TUNABLE(kRazoringPerPly, 60, 4, 150);

// ProbCut: from this depth on, a search is trusted if it clears beta by the margin. It is shallower by so
// many plies and by a share of the depth.
CORNERSTONE_TUNABLE(kProbCutDepth, 5, 3, 12);
CORNERSTONE_TUNABLE(kProbCutReduction, 3, 1, 6);
CORNERSTONE_TUNABLE(kProbCutReductionPercent, 24, 0, 50);
CORNERSTONE_TUNABLE(kProbCutMargin, 18, 0, 80);

// Staged move generation: up to this depth, moves backward are not evaluated along with the others.
CORNERSTONE_TUNABLE(kForwardOnlyDepth, 2, 0, 12);

// Internal iterative reduction: from this depth on, a node with no hash move loses a ply.
CORNERSTONE_TUNABLE(kHashlessDepth, 3, 3, 20);
// The first move is extended if its score leads by more than this.
CORNERSTONE_TUNABLE(kForcedGap, 34, 5, 200);
// The share of a node's own static score in the result of a one-ply search.
CORNERSTONE_TUNABLE(kOwnPercent, 20, 0, 100);
// What the best history adds to a move's score when the moves are ordered.
CORNERSTONE_TUNABLE(kHistoryWorth, 13, 0, 60);

// Late move pruning: how many moves are searched. A node on the principal variation has twice the plies'
// share.
CORNERSTONE_TUNABLE(kLateMoveBase, 124, 100, 800);
CORNERSTONE_TUNABLE(kLateMovePercentPerPly, 115, 25, 400);

// Late move reductions, in 256ths of a ply. They grow with the depth and the move's place by a scale, of
// which so many 30ths apply at the root. They also grow for each hundredth that the move looks worse than the
// best, and than alpha. They are less on the principal variation, and for a good history.
CORNERSTONE_TUNABLE(kReductionBase, -230, -500, 500);
CORNERSTONE_TUNABLE(kReductionScale, 45, 0, 80);
CORNERSTONE_TUNABLE(kRootReductionShare, 13, 0, 30);
CORNERSTONE_TUNABLE(kGapReduction, 7, 0, 60);
CORNERSTONE_TUNABLE(kShortfallReduction, 19, -20, 40);
CORNERSTONE_TUNABLE(kPvRelief, 296, -200, 800);
CORNERSTONE_TUNABLE(kHistoryRelief, 280, 0, 800);

// Correction history: how fast each table learns, and how fast it forgets, in 256ths.
CORNERSTONE_TUNABLE(kWaiterRate, 43, 0, 256);
CORNERSTONE_TUNABLE(kMoverRate, 31, 0, 256);
CORNERSTONE_TUNABLE(kHalfRate, 58, 0, 256);
CORNERSTONE_TUNABLE(kMoveRate, 17, 0, 256);
CORNERSTONE_TUNABLE(kCorrectionDecay, 22, 0, 128);
// A search's residual weighs so much, plus its depth up to a limit.
CORNERSTONE_TUNABLE(kBonusBase, 3, 0, 10);
CORNERSTONE_TUNABLE(kDeepestBonus, 6, 1, 20);
CORNERSTONE_TUNABLE(kLargestResidual, 14, 5, 200);
CORNERSTONE_TUNABLE(kLargestCorrection, 12, 5, 200);
// What the side to move gets besides.
CORNERSTONE_TUNABLE(kTempo, -2, -30, 30);
// So many of the next moves by the net's order are corrected, to find the best of them.
CORNERSTONE_TUNABLE(kCandidates, 6, 1, 13);

// The deadline solver looks so many plies ahead at most. Below the root's moves it looks less far: a base,
// and more for each ten plies of depth. It gets some nodes there, and more in 16ths for the depth squared.
CORNERSTONE_TUNABLE(kDeadlineReach, 20, 6, 30);
CORNERSTONE_TUNABLE(kLeafReach, 4, 0, 16);
CORNERSTONE_TUNABLE(kReachPerTenPlies, 6, 0, 20);
CORNERSTONE_TUNABLE(kLeafNodes, 6, 0, 100);
CORNERSTONE_TUNABLE(kNodesPerSquaredDepth, 8, 0, 100);
// It is asked there only if a side has at most so many moves to spare, or the limit is so few plies off.
CORNERSTONE_TUNABLE(kMovesToSpare, 1, -2, 8);
CORNERSTONE_TUNABLE(kLimitReach, 6, 0, 16);
// The root and its best moves together get this share of the nodes.
CORNERSTONE_TUNABLE(kRootPercent, 10, 0, 50);

// In play, a move that makes progress is preferred to one that waits and is no more than this much better.
CORNERSTONE_TUNABLE(kProgressMargin, 8, 0, 10);

// Time management expects a move for every so many steps still to go, and never fewer moves than this.
CORNERSTONE_TUNABLE(kStepsPerMove, 3, 1, 8);
CORNERSTONE_TUNABLE(kFewestMovesLeft, 8, 2, 20);

}  // namespace cornerstone::ugolki

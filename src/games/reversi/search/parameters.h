// The constants of Reversi's search. Scores are in hundredths of a disc.
#pragma once

#include "search/tunable.h"

namespace cornerstone::reversi {

constexpr std::string_view kTunablePrefix = "Reversi";

// The best-first search: see TreeStyle.

CORNERSTONE_TUNABLE(kTemperature, 164, 30, 400);
CORNERSTONE_TUNABLE(kTail, 6, 0, 60);
CORNERSTONE_TUNABLE(kChoiceWorth, 181, 0, 500);
CORNERSTONE_TUNABLE(kTempo, -33, -200, 200);
CORNERSTONE_TUNABLE(kOwnShare, 34, 0, 100);
CORNERSTONE_TUNABLE(kDoubtDecay, 30, 0, 100);
CORNERSTONE_TUNABLE(kDoubtKept, 70, 0, 150);
CORNERSTONE_TUNABLE(kDoubtPassed, 32, 0, 100);
CORNERSTONE_TUNABLE(kPlyCost, 26, 7, 150);
CORNERSTONE_TUNABLE(kSizeCost, 1, 0, 60);
CORNERSTONE_TUNABLE(kDoubtRebate, 294, 0, 500);
CORNERSTONE_TUNABLE(kStep, 70, 0, 300);
CORNERSTONE_TUNABLE(kSurpriseCost, 77, 0, 600);
CORNERSTONE_TUNABLE(kRootWidth, 125, 30, 500);
CORNERSTONE_TUNABLE(kRootRebate, 77, -300, 500);
CORNERSTONE_TUNABLE(kSizeWorth, 42, 0, 120);
CORNERSTONE_TUNABLE(kTimeIfClose, 345, 50, 600);
CORNERSTONE_TUNABLE(kLeadThatHalvesTime, 231, 20, 5000);
CORNERSTONE_TUNABLE(kHaste, 186, 0, 500);

// An exact solve usually takes so many nodes, and more for each further empty square. With fewer, the
// best-first search finds better moves than a selective pass.
CORNERSTONE_TUNABLE(kSolveNodesAt20Empties, 620'000, 1000, 5'000'000);
CORNERSTONE_TUNABLE(kSolveGrowthPercent, 206, 130, 250);

// The alpha-beta.

CORNERSTONE_TUNABLE(kAspirationWindow, 112, 20, 800);
// Threads divide the moves of a node that has at least this depth.
CORNERSTONE_TUNABLE(kSplitDepth, 5, 2, 12);

// Multi-ProbCut: the margin as a percentage of sigma, and the share of that margin by which the static
// score must clear the bound before the shallow search is tried, in 300ths.
CORNERSTONE_TUNABLE(kProbCutPercent, 113, 50, 300);
CORNERSTONE_TUNABLE(kProbCutGate, 150, -300, 300);

// Futility pruning: its margin as a percentage of sigma, and how far a pruned node's score moves from the
// bound.
CORNERSTONE_TUNABLE(kFutilityPercent, 109, 30, 250);
CORNERSTONE_TUNABLE(kFutilityPercentPerPly, 11, 0, 40);
CORNERSTONE_TUNABLE(kSofteningPercent, 41, 0, 100);
// A move with up to this depth below it is pruned by its own static score, with a wider margin on the
// principal variation.
CORNERSTONE_TUNABLE(kDeepestFutileMove, 9, 2, 20);
CORNERSTONE_TUNABLE(kFutilityOnPv, 54, 0, 600);

// Both margins are scaled by this for a node that seems to fail low, since one good move could save it.
CORNERSTONE_TUNABLE(kFailLowPercent, 124, 60, 200);

// Move ordering. From this depth on the net ranks the moves, less a cost for each reply. Nearer the leaves,
// history ranks them.
CORNERSTONE_TUNABLE(kNetOrderingDepth, 3, 2, 8);
CORNERSTONE_TUNABLE(kMobilityCost, 29, 0, 150);
// Each update replaces one part in two to this power of a history score.
CORNERSTONE_TUNABLE(kHistoryDecay, 3, 1, 7);

// Late move reductions, in hundredths of a ply: a base, so many for each ply of depth, and so many for each
// sigma by which a move ranks behind the best, and by which its static score is below alpha. The limit is in
// whole plies.
CORNERSTONE_TUNABLE(kReductionBase, 45, -100, 200);
CORNERSTONE_TUNABLE(kReductionPerPly, 2, -10, 20);
CORNERSTONE_TUNABLE(kReductionBehindBest, 117, 0, 400);
CORNERSTONE_TUNABLE(kReductionBelowAlpha, 44, 0, 200);
CORNERSTONE_TUNABLE(kReductionSparedOnPv, 32, 0, 300);
CORNERSTONE_TUNABLE(kMostReduction, 2, 0, 6);
// From this depth on, all but so many of the root's moves lose a ply.
CORNERSTONE_TUNABLE(kRootReductionDepth, 5, 3, 20);
CORNERSTONE_TUNABLE(kUnreducedRootMoves, 3, 1, 20);

// Below the root's moves, a wipe-out is sought one turn ahead against so few discs, and a turn farther for
// each two discs fewer.
CORNERSTONE_TUNABLE(kWipeOutDiscs, 7, 0, 16);

// Time management expects the last so many empty squares to take no time.
CORNERSTONE_TUNABLE(kEmptiesWithNoTime, 14, 0, 24);

// The handover to the solver. The mid-game deepens until it is so many plies from the end, and not at all
// with so few empty squares.
CORNERSTONE_TUNABLE(kSolverReach, 10, 4, 20);
CORNERSTONE_TUNABLE(kEmptiesWithNoMidgame, 12, 8, 18);
// Up to so many empty squares there is no selective pass, and then one more for each so many.
CORNERSTONE_TUNABLE(kEmptiesSolvedAtOnce, 13, 12, 24);
CORNERSTONE_TUNABLE(kEmptiesPerSelectiveStage, 2, 1, 6);

// The solver.

// ProbCut's margin in the selective passes, as a percentage of sigma.
CORNERSTONE_TUNABLE(kFirstStagePercent, 90, 40, 200);
CORNERSTONE_TUNABLE(kPercentPerStage, 80, 10, 120);

// Forecasts, in hundredths of a natural logarithm or of a power. The order raises the odds against a move to
// the power of its caution, and the backup takes a soft maximum of this sharpness.
CORNERSTONE_TUNABLE(kCaution, 110, 50, 200);
CORNERSTONE_TUNABLE(kOddsSharpness, 148, 50, 300);
CORNERSTONE_TUNABLE(kMoversOdds, 45, -100, 200);
CORNERSTONE_TUNABLE(kSavingByTranspositions, 55, -100, 200);
// The odds against a move rise by this, since the one that the forecast net likes best is often overrated.
CORNERSTONE_TUNABLE(kStaticOdds, 55, -100, 200);
// What an entry in the table does to a forecast.
CORNERSTONE_TUNABLE(kOddsOfEarlierStage, 220, 0, 800);
CORNERSTONE_TUNABLE(kSavingIfProved, 440, 0, 800);
CORNERSTONE_TUNABLE(kSavingIfGuessed, 200, 0, 800);
// With a threshold so far from zero, a side needs few stable discs to hold it. Costs fall for each disc by
// which it is nearer than so many, both if it does hold it and if not.
CORNERSTONE_TUNABLE(kLopsidedThreshold, 29, 1, 65);
CORNERSTONE_TUNABLE(kDiscsNearIfHeld, 7, 0, 20);
CORNERSTONE_TUNABLE(kSavingPerDiscIfHeld, 41, 0, 150);
CORNERSTONE_TUNABLE(kDiscsNearIfNot, 6, 0, 20);
CORNERSTONE_TUNABLE(kSavingPerDiscIfNot, 15, 0, 150);
CORNERSTONE_TUNABLE(kSavingIfStable, 700, 0, 2000);
// The share of a static forecast that stays after a look at its moves, in percent.
CORNERSTONE_TUNABLE(kStaticShare, 33, 0, 100);
CORNERSTONE_TUNABLE(kNodesThatHalveStaticShare, 70, 1, 1000);

// The lookahead's nodes are powers of the cost and of the chance of a win, less its thrift. A selective pass
// costs less than the proof, the more so the larger the endgame.
CORNERSTONE_TUNABLE(kLookaheadPower, 90, 50, 110);
CORNERSTONE_TUNABLE(kLookaheadChancePower, 128, 0, 300);
CORNERSTONE_TUNABLE(kLookaheadThrift, 330, 100, 800);
CORNERSTONE_TUNABLE(kSavingPerStageAndEmpty, 3, 0, 20);
CORNERSTONE_TUNABLE(kEmptiesOfFullPass, 10, 0, 16);
CORNERSTONE_TUNABLE(kLeastLookahead, 12, 0, 100);
// A small endgame whose win is forecast to cost more than this is ordered by the net as well.
CORNERSTONE_TUNABLE(kCostWorthRanking, 600, 400, 1200);

// The stability cutoff is tried if it would succeed with so many unstable discs, and one for each empty
// square.
CORNERSTONE_TUNABLE(kDiscsToSpare, 3, 0, 16);

// Smaller positions are not worth sharing among threads.
CORNERSTONE_TUNABLE(kSplitEmpties, 14, 12, 22);

}  // namespace cornerstone::reversi

// Positions in which one move is clearly the best, and is not the first that comes to mind.
#pragma once

#include <string_view>
#include <vector>

#include "records/record.h"
#include "review/review.h"

namespace cornerstone::review {

constexpr std::string_view kBestMoveTag = "BestMove";
constexpr int kPuzzleEmpties = 20;

// Each is a record with no moves. In a game that can be solved, only positions that `options` solves are
// taken, unless `takes_estimates`.
std::vector<records::Record> puzzles_in(Searcher& searcher, const records::Record& record,
                                        const Options& options, bool takes_estimates);

// The moves that a record gives as the best in its last position. Empty if it gives none. Throws an Error if
// one is illegal.
std::vector<Move> stated_answers(const records::Record& record);

}  // namespace cornerstone::review

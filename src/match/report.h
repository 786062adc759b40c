// A tally in words, as lines that each start with a keyword.
#pragma once

#include <string>

#include "match/tally.h"

namespace cornerstone::match {

// In a match, a line with a figure for each engine has them in the call's order, and the last two lines are
// `forfeits` and `result`. In a tournament they are in the order of the `rank` lines.
std::string final_report(const Tally& tally);

// The lines `game`, `games` and `endings`.
std::string games_lines(const Tally& tally);

// Such as "+12 -7 =3, elo +80.4 +/- 121.3".
std::string running_score(const Tally& tally);

}  // namespace cornerstone::match

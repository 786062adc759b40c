// A tally in words. Where a line has two figures, the first engine's comes first.
#pragma once

#include <string>

#include "match/tally.h"

namespace cornerstone::match {

// Lines that each start with a keyword, of which the last two are `forfeits` and `result`.
std::string final_report(const Setup& setup, const Tally& tally);

// Such as "+12 -7 =3, elo +80.4 +/- 121.3".
std::string running_score(const Setup& setup, const Tally& tally);

}  // namespace cornerstone::match

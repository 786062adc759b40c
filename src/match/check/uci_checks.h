// What the check of the rules needs of UCI.
#pragma once

#include <string>
#include <string_view>

#include "match/check/examiner.h"

namespace cornerstone::match {

// The engine's answer when it may choose only among these moves, in the position that it was last sent.
std::string choice_among(const Examiner& examiner, Client& client, std::string_view moves);

}  // namespace cornerstone::match

// A value of a table or of JSON that is itself a game in PGN, GGF or SGF.
#pragma once

#include <vector>

#include "records/pgn/pgn_reader.h"

namespace cornerstone::records {

// The text of each GGF or SGF game, sound or not, whatever stands around it.
std::vector<std::string> trees_in(std::string_view value);

bool is_inner_record(std::string_view value);

// It has no tags that only say "unknown". Throws an Error, whose lines count from the game's start.
PgnGame inner_record(std::string_view value, const Assumptions& assumptions);

}  // namespace cornerstone::records

// A record as text, ending in a line break. Texts in one form can be joined into a file of many games.
#pragma once

#include <string>

#include "records/record.h"

namespace cornerstone::records {

// Holds everything: reading it back gives the same record.
std::string to_pgn(const Record& record);

// One line, with passes. Throws a bad-argument Error for Ugolki, which GGF cannot hold.
std::string to_ggf(const Record& record);

// Throws a bad-argument Error for Ugolki, which SGF cannot hold.
std::string to_sgf(const Record& record);

// One line of moves without the passes, after `fen F moves` if the start is not the standard one.
std::string to_move_list(const Record& record);

}  // namespace cornerstone::records

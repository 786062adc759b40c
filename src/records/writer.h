// A record as text, ending in a line break. Texts in one form can be joined into a file of many games.
#pragma once

#include <string>
#include <string_view>

#include "records/record.h"

namespace cornerstone::records {

// Holds everything: reading it back gives the same record.
std::string to_pgn(const Record& record);

// These throw a bad-argument Error for a game that the form cannot hold. GGF is one line, with passes.
std::string to_ggf(const Record& record);
std::string to_sgf(const Record& record);

// One line of moves without the passes, after `fen F moves` if the start is not the standard one.
std::string to_move_list(const Record& record);

// The last position and its solutions. Throws a bad-argument Error for a game that has no margins.
std::string to_obf(const Record& record);

using Writer = std::string (*)(const Record&);

// "moves", "pgn", "ggf", "sgf" or "obf". Throws a bad-argument Error.
Writer writer_named(std::string_view name);

}  // namespace cornerstone::records

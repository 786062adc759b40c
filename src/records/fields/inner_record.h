// A value of a table or of JSON that is itself a game in PGN, GGF or SGF.
#pragma once

#include "records/pgn/pgn_reader.h"

namespace cornerstone::records {

bool is_inner_record(std::string_view value);

// It has no tags that only say "unknown". Throws an Error, whose lines count from the value's start.
PgnGame inner_record(const std::string& value, const Assumptions& assumptions);

}  // namespace cornerstone::records

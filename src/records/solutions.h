// A problem's solutions, as OBF writes them.
#pragma once

#include <string>
#include <string_view>

#include "records/record.h"

namespace cornerstone::records {

// Holds a record's solutions in the forms that have no place for them.
constexpr std::string_view kSolutionsTag = "Solutions";

// "g8:+18; h1:+12;", after any margin that names no move. Empty if there is none of them.
std::string solutions_text(const Record& record);
// Adds the solutions in such a text, and keeps any other part of it as a comment. Throws an Error.
void read_solutions(Record& record, std::string_view text);

}  // namespace cornerstone::records

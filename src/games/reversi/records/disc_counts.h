// Reversi's results, which records give as discs or as Black's lead.
#pragma once

#include <optional>
#include <string>

#include "records/record.h"

namespace cornerstone::reversi {

// "34-30", with Black first. Empty if no 64 discs give this margin.
std::optional<std::string> disc_counts_text(const records::Result& result);

// Declares a result, unless the board says the same with or without its empty squares.
void declare_black_lead(records::Record& record, double lead);

}  // namespace cornerstone::reversi

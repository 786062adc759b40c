// Reversi games as GGF and SGF.
#pragma once

#include <string>

#include "records/game_records.h"

namespace cornerstone::reversi {

std::string tree_text(const records::Record& record, records::TreeForm form);

}  // namespace cornerstone::reversi

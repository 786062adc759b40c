// Reversi games from GGF and SGF.
#pragma once

#include "records/moves/reading.h"
#include "records/trees/properties.h"

namespace cornerstone::reversi {

// Throws an Error.
records::Record record_of_tree(const records::Properties& properties,
                               const records::Assumptions& assumptions);

}  // namespace cornerstone::reversi

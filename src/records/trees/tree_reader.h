// Reversi games from GGF and SGF.
#pragma once

#include "records/moves/reading.h"
#include "records/trees/properties.h"

namespace cornerstone::records {

// Throws an Error.
Record record_of(const Properties& properties, const Assumptions& assumptions);

}  // namespace cornerstone::records

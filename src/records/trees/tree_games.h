// Hands a GGF or SGF game to the game that its GM[] names.
#pragma once

#include "records/moves/reading.h"
#include "records/trees/properties.h"

namespace cornerstone::records {

// Throws an Error.
Record record_of(const Properties& properties, const Assumptions& assumptions);

}  // namespace cornerstone::records

// An Ugolki position in our own text or in XBoard's.
#pragma once

#include <optional>
#include <string_view>

#include "records/game_records.h"

namespace cornerstone::ugolki {

// Empty if `text` does not start like one.
std::optional<records::WrittenPosition> written_position(std::string_view text);

}  // namespace cornerstone::ugolki

// One PGN tag: [Name "value"].
#pragma once

#include <string_view>

#include "records/record.h"
#include "records/text/text_input.h"

namespace cornerstone::records {

// Whether a tag comes next.
bool starts_pgn(TextInput& input);

// These two need a '[' to come next.
std::string_view peek_tag_name(TextInput& input);
// The value keeps its escapes. Throws a Fault.
Tag take_tag(TextInput& input);

}  // namespace cornerstone::records

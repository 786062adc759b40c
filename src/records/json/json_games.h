// Games in JSON of any shape: each object's values are taken as fields.
#pragma once

#include <deque>

#include "records/fields/fields.h"
#include "records/text/text_input.h"

namespace cornerstone::records {

bool starts_json(TextInput& input);

// Those of one JSON value, which is one game or holds lists of them. Empty, with nothing consumed, if it is
// a title, or is broken but a GGF or SGF game starts on its line. After a Fault, `skip_rest_of_json` finds
// the next value.
std::deque<Fields> scan_json(TextInput& input, const Assumptions& assumptions);
void skip_rest_of_json(TextInput& input);

}  // namespace cornerstone::records

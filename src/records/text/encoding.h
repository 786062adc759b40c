// The names of encodings, and what a file's first bytes say of its own.
#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "records/text/converter.h"

namespace cornerstone::records {

// Null if there is no such encoding.
std::unique_ptr<Converter> converter_for(std::string_view encoding);
// Throws a bad-argument Error if there is none.
void check_encoding(std::string_view encoding);

// The UTF-16 or UTF-32 that a byte-order mark names, or that zeros show where no encoding is `given`. Empty
// if it is neither.
std::string wide_encoding_of(std::string_view head, std::string_view given);

// Text has no zero bytes, unless its characters are wide.
bool is_text(std::string_view head, std::string_view given);

}  // namespace cornerstone::records

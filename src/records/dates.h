// A record keeps its date as PGN spells it, "2026.12.26" or "1980.??.??", and any time of day in the tag
// Time.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "records/record.h"

namespace cornerstone::records {

constexpr std::string_view kDateTag = "Date";
constexpr std::string_view kTimeTag = "Time";

// By UTC.
std::string today();

// A date that is not understood stays as it is.
void respell_date(Tags& tags);

// The known parts of a date in PGN's spelling, as in "2026-12". Empty for any other text.
std::optional<std::string> date_with(char separator, std::string_view date);

}  // namespace cornerstone::records

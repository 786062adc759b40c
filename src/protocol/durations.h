// Times as GUIs write them.
#pragma once

#include <cstdint>
#include <string_view>

namespace cornerstone::protocol {

// Reads seconds, such as "90", "1.5", "1:30" or "2:00:00". Throws a bad-argument Error.
std::int64_t parse_duration_ms(std::string_view text);

}  // namespace cornerstone::protocol

#pragma once

#include <string_view>

namespace cornerstone {

constexpr std::string_view kProgramName = "Cornerstone";
constexpr std::string_view kAuthors = "the Cornerstone authors";

// Such as "1.0.0".
std::string_view version();

}  // namespace cornerstone

// The ways in which an engine can break its protocol and still finish the game.
#pragma once

#include <array>
#include <bitset>
#include <cstddef>
#include <string_view>

namespace cornerstone::match {

enum class Violation : std::size_t { illegal_pv, malformed_info, extra_bestmove, movetime_overrun };

// In the order of the enum. Stored games hold these names.
constexpr std::array<std::string_view, 4> kViolationNames = {"illegal-pv", "malformed-info", "extra-bestmove",
                                                             "movetime-overrun"};

using Violations = std::bitset<kViolationNames.size()>;

constexpr std::size_t place_of(Violation violation) { return static_cast<std::size_t>(violation); }

}  // namespace cornerstone::match

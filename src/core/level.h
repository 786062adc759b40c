// How strongly the engine plays.
#pragma once

#include <string_view>

namespace cornerstone {

struct ValueSet;

enum class Level { easy = 1, medium, hard, expert };

// Skills below this one are the steps from hard to expert.
constexpr int kFullSkill = 6;

const ValueSet& level_values();
const ValueSet& skill_values();

std::string_view name_of(Level level);
// A name or a number. Throws a bad-argument Error.
Level parse_level(std::string_view text);

}  // namespace cornerstone

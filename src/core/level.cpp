#include "core/level.h"

#include "core/value_set.h"

namespace cornerstone {

const ValueSet& level_values() {
  static const ValueSet values = ValueSet::one_of({{"easy", Level::easy, "1"},
                                                   {"medium", Level::medium, "2"},
                                                   {"hard", Level::hard, "3"},
                                                   {"expert", Level::expert, "4"}});
  return values;
}

const ValueSet& skill_values() {
  static const ValueSet values = ValueSet::numbers(1, kFullSkill);
  return values;
}

std::string_view name_of(Level level) { return level_values().words[static_cast<int>(level) - 1].name; }

Level parse_level(std::string_view text) { return static_cast<Level>(level_values().parse("level", text)); }

}  // namespace cornerstone

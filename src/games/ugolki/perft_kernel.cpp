#include "core/count_lines.h"
#include "games/ugolki/mechanics.h"
#include "games/ugolki/rules.h"

namespace cornerstone::ugolki {

template <CpuLevel level>
std::uint64_t PerftBuild<level>::get(const Rules& rules, const Position& position, int depth) {
  return count_lines(Mechanics(settings_of(rules), position), position, depth);
}

template struct PerftBuild<kHotLevel>;

}  // namespace cornerstone::ugolki

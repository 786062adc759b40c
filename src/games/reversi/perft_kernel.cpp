#include "core/count_lines.h"
#include "games/reversi/mechanics.h"
#include "games/reversi/rules.h"

namespace cornerstone::reversi {

template <CpuLevel level>
std::uint64_t PerftBuild<level>::get(const Rules& rules, const Position& position, int depth) {
  return count_lines(Mechanics(settings_of(rules)), position, depth);
}

template struct PerftBuild<kHotLevel>;

}  // namespace cornerstone::reversi

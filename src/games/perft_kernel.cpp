#include "games/perft.h"
#include "games/reversi/mechanics.h"
#include "games/reversi/rules.h"
#include "games/ugolki/mechanics.h"
#include "games/ugolki/rules.h"

namespace cornerstone {
CORNERSTONE_BEGIN_HOT

template <GameMechanics Mechanics>
std::uint64_t count_lines(const Mechanics& mechanics, const Position& position, int depth) {
  if (depth == 0) return 1;
  if (mechanics.outcome(position).is_over()) return 0;
  if (depth == 2) return mechanics.count_two_plies(position);
  MoveList moves;
  mechanics.generate(position, moves);
  std::uint64_t lines = 0;
  for (const Move move : moves) lines += count_lines(mechanics, mechanics.after(position, move), depth - 1);
  return lines;
}

CORNERSTONE_END_HOT

template <CpuLevel level>
std::uint64_t PerftBuild<level>::get(const Rules& rules, const Position& position, int depth) {
  if (rules.kind() == GameKind::reversi) {
    return count_lines(reversi::Mechanics(reversi::settings_of(rules)), position, depth);
  }
  return count_lines(ugolki::Mechanics(ugolki::settings_of(rules), ugolki::army_size(position)), position,
                     depth);
}

template struct PerftBuild<kHotLevel>;

}  // namespace cornerstone

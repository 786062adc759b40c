#include "games/reversi/module.h"
#include "coach/game_coach.h"
#include "core/count_lines.h"
#include "core/rule_setting.h"
#include "games/ugolki/module.h"
#include "match/game_match.h"
#include "play/game_play.h"
#include "records/game_records.h"
#include "third_game/noughts.h"

namespace cornerstone::noughts {
namespace {

template <class Part>
const Part& defaults() {
  static const Part part{};
  return part;
}

std::uint64_t count_lines_here(const Rules& /*rules*/, const Position& position, int depth) {
  return count_lines(Mechanics(), position, depth);
}

}  // namespace

constinit const GameModule kModule = {
    .name = "noughts",
    .make_rules = default_rules,
    .settings = [] { return std::span<const RuleSetting>(); },
    .perft = count_lines_here,
    .search = game_search,
    .coach = defaults<coach::GameCoach>,
    .records = defaults<records::GameRecords>,
    .match = defaults<match::GameMatch>,
    .play = defaults<play::GamePlay>,
};

}  // namespace cornerstone::noughts

// The linker takes this list in place of the one in the library.
std::span<const cornerstone::GameKind> cornerstone::all_games() {
  static constexpr std::array kGames = {ugolki::kKind, reversi::kKind, &noughts::kModule};
  return kGames;
}

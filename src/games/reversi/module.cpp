#include "games/reversi/module.h"

#include <array>

#include "base/system.h"
#include "games/reversi/rules.h"

namespace cornerstone::reversi {
namespace {

constexpr std::array kNets = {kNet};

RulesPtr default_rules() { return std::make_shared<ReversiRules>(); }

std::uint64_t count_lines_here(const Rules& rules, const Position& position, int depth) {
  return from_active_level<PerftBuild>(rules, position, depth);
}

}  // namespace

constinit const GameModule kModule = {
    .name = "reversi",
    .alias = "othello",
    .make_rules = default_rules,
    .perft = count_lines_here,
    .nets = kNets,
    .net_for = [](const Position&) { return kNet; },
    .search = game_search,
    .training = kIsWeb ? nullptr : game_training,
    .book = game_book,
    .coach = game_coach,
    .records = game_records,
    .hosting = game_hosting,
    .match = kIsWeb ? nullptr : game_match,
    .play = kIsWeb ? nullptr : game_play,
};

}  // namespace cornerstone::reversi

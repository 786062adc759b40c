#include "games/ugolki/module.h"

#include <array>

#include "base/system.h"
#include "games/ugolki/rules.h"

namespace cornerstone::ugolki {
namespace {

constexpr std::array kNets = {&kNet3x3, &kNet4x3, &kNet4x4, &kNetTriangle, &kNet4x4Counted};

RulesPtr default_rules() { return std::make_shared<UgolkiRules>(); }

std::uint64_t count_lines_here(const Rules& rules, const Position& position, int depth) {
  return from_active_level<PerftBuild>(rules, position, depth);
}

NetKind net_in_force(const Rules& rules, const Position& position) {
  const Layout& layout = implied_layout(position);
  const bool counts = settings_of(rules).rule40 && settings_of(rules).overstay == Overstay::count;
  return counts && layout.counted_net != nullptr ? layout.counted_net : layout.net;
}

bool has_no_move_limit(const Rules& rules) { return !settings_of(rules).move_limit; }

}  // namespace

constinit const GameModule kModule = {
    .name = "ugolki",
    .alias = "corners",
    .properties = {.pieces_move = true, .may_be_endless = has_no_move_limit},
    .make_rules = default_rules,
    .settings = rule_settings,
    .perft = count_lines_here,
    .nets = kNets,
    .net_for = net_in_force,
    .search = game_search,
    .training = kIsWeb ? nullptr : game_training,
    .book = game_book,
    .coach = game_coach,
    .records = game_records,
    .hosting = game_hosting,
    .match = kIsWeb ? nullptr : game_match,
    .play = kIsWeb ? nullptr : game_play,
};

}  // namespace cornerstone::ugolki

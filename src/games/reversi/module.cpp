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

int margin_of_mover(const Position& position) { return final_margin(position.mover, position.waiting); }

std::optional<Side> winner_of_tie(const Rules& rules) {
  const Settings& settings = settings_of(rules);
  return settings.tie_goes_to_second ? std::optional(opposite(settings.first)) : std::nullopt;
}

}  // namespace

constinit const GameModule kModule = {
    .name = "reversi",
    .alias = "othello",
    .properties = {.is_solvable = true,
                   .final_margin = margin_of_mover,
                   .tie_winner = winner_of_tie,
                   .gtp_name = "Othello",
                   .is_played_over_nboard = true},
    .make_rules = default_rules,
    .settings = rule_settings,
    .perft = count_lines_here,
    .nets = kNets,
    .net_for = [](const Rules&, const Position&) { return kNet; },
    .search = game_search,
    .training = kIsWeb ? nullptr : game_training,
    .book = game_book,
    .coach = game_coach,
    .records = game_records,
    .match = kIsWeb ? nullptr : game_match,
    .play = kIsWeb ? nullptr : game_play,
};

}  // namespace cornerstone::reversi

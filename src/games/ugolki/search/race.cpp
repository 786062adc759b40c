#include "games/ugolki/search/race.h"

#include <algorithm>

#include "games/ugolki/rules.h"
#include "games/ugolki/search/diagonals.h"
#include "games/ugolki/search/lone_race.h"
#include "games/ugolki/search/race_proof.h"
#include "search/model.h"

namespace cornerstone::ugolki {
namespace {

using Plan = LoneRace::Plan;
using Claim = RaceProof::Claim;

class Race {
 public:
  Race(const Rules& rules, const Task& task, const RaceTable& table, NodeCounter& counter)
      : rules_(rules),
        task_(task),
        root_(task.position),
        mechanics_(settings_of(rules), root_),
        table_(table),
        counter_(counter),
        lone_(table, counter) {}

  std::vector<Line> best_lines() {
    const std::optional<Plan> own = lone_.fastest(root_, root_.turn);
    if (!own || own->empty() || root_.ply + 2 * (static_cast<int>(own->size()) + 2) > mechanics_.limit_ply())
      return {};
    enemy_plan_ = lone_.fastest(root_, opposite(root_.turn));
    const std::vector<Plan> plans = best_plans(*own);
    if (counter_.has_stopped()) return {};
    std::vector<Line> lines;
    lines.reserve(plans.size());
    for (const Plan& plan : plans) lines.push_back({interleaved(plan), score(plan, lines.empty())});
    // Within the table the alpha-beta counts moves as exactly, and it also sees a man turning back.
    const bool is_in_table = std::ssize(*own) <= table_.depth();
    if (is_in_table && !lines.empty() && !lines.front().score.is_proved()) return {};
    return lines;
  }

 private:
  std::optional<Plan> plan_from(Move first, int moves) {
    std::optional<Plan> plan = lone_.within(Mechanics::after(root_, first), root_.turn, moves - 1);
    if (plan) plan->insert(plan->begin(), first);
    return plan;
  }

  // A plan of just so many moves that the enemy cannot spoil.
  std::optional<Plan> sure_plan(Claim claim, int moves) {
    RaceProof proof(mechanics_, table_, counter_, root_.turn, claim);
    for (const Move move : task_.moves) {
      const Position next = Mechanics::after(root_, move);
      if (table_.moves_to_finish(next, root_.turn) == moves - 1 && proof.holds(next))
        return plan_from(move, moves);
    }
    return std::nullopt;
  }

  // A certain win is worth a move more than a finish that can be blocked.
  Plan favourite(const Plan& fastest) {
    const auto moves = static_cast<int>(fastest.size());
    std::optional<Plan> plan = sure_plan(Claim::win, moves);
    if (!plan) plan = sure_plan(Claim::win, moves + 1);
    if (!plan) plan = sure_plan(Claim::at_least_draw, moves);
    return plan.value_or(fastest);
  }

  // Any move can be retraced, so it gains one move, none, or loses one.
  std::vector<Plan> best_plans(const Plan& fastest) {
    std::vector<Move> left = task_.moves;
    std::vector<Plan> plans;
    if (const Plan first = favourite(fastest); std::erase(left, first.front()) > 0) plans.push_back(first);
    for (const int wasted : {0, 1, 2}) {
      std::erase_if(left, [&](Move move) {
        if (static_cast<int>(plans.size()) == task_.lines) return false;
        const std::optional<Plan> plan = plan_from(move, static_cast<int>(fastest.size()) + wasted);
        if (plan) plans.push_back(*plan);
        return plan.has_value();
      });
    }
    return plans;
  }

  // Both sides' plans, for as long as they fit on one board.
  std::vector<Move> interleaved(const Plan& own) const {
    const Plan enemy = enemy_plan_.value_or(Plan());
    std::vector<Move> moves;
    for (Position position = root_;; position = Mechanics::after(position, moves.back())) {
      const Plan& plan = position.turn == root_.turn ? own : enemy;
      const std::size_t index = moves.size() / 2;
      if (index >= plan.size() || std::ranges::count(rules_.legal_moves(position), plan[index]) == 0)
        return moves;
      moves.push_back(plan[index]);
    }
  }

  bool proves(Side runner, Claim claim, const std::vector<Move>& first_moves) const {
    RaceProof proof(mechanics_, table_, counter_, runner, claim);
    return std::ranges::all_of(first_moves,
                               [&](Move move) { return proof.holds(Mechanics::after(root_, move)); });
  }

  Score score(const Plan& plan, bool is_best) const {
    const auto own_moves = static_cast<int>(plan.size());
    const int enemy_moves = enemy_plan_ ? static_cast<int>(enemy_plan_->size()) : lone_.longest() + 1;
    const int lead = lead_in_race(root_, own_moves, enemy_moves);
    const Side own = root_.turn, enemy = opposite(own);
    const int reply = first_player(root_) == (lead > 0 ? own : enemy) ? 1 : 0;
    // The best line's score is the position's, so no other move may do better.
    const std::vector<Move> chosen = {plan.front()}, tries = is_best ? task_.moves : chosen;
    if (lead > 0 && proves(own, Claim::win, chosen)) return score_from(kWin - (2 * own_moves - 1 + reply));
    if (lead < 0 && proves(enemy, Claim::win, tries)) return score_from(2 * enemy_moves + reply - kWin);
    const bool is_draw =
        lead == 0 && proves(own, Claim::at_least_draw, chosen) && proves(enemy, Claim::at_least_draw, tries);
    return {.centi = lead, .exact = is_draw ? std::optional(0) : std::nullopt};
  }

  const Rules& rules_;
  const Task& task_;
  const Position& root_;
  Mechanics mechanics_;
  const RaceTable& table_;
  NodeCounter& counter_;
  LoneRace lone_;
  std::optional<Plan> enemy_plan_;
};

}  // namespace

std::optional<Report> solve_race(const Rules& rules, const Task& task, Budget& budget) {
  RaceTable& table = RaceTable::of(implied_layout(task.position));
  if (!race_is_near(task.position) || !table.build([&] { return !budget.allows_precomputing(); }))
    return std::nullopt;
  if (!armies_have_passed(task.position)) return std::nullopt;
  NodeCounter counter;
  counter.start(budget);
  Report report{.lines = Race(rules, task, table, counter).best_lines()};
  counter.flush();
  if (report.lines.empty()) return std::nullopt;
  report.depth = std::min(task.max_depth, static_cast<int>(report.best().moves.size()));
  report.nodes = budget.nodes();
  report.milliseconds = budget.elapsed_ms();
  return report;
}

bool is_better_than_racing(const Position& root, const Line& race, const Line& searched) {
  if (searched.score.is_proved()) return true;
  if (searched.score.centi < race.score.centi + kOneMove / 2) return false;
  Position position = root;
  for (const Move move : searched.moves) {
    position = Mechanics::after(position, move);
    if (!armies_have_passed(position)) return true;
  }
  return false;
}

}  // namespace cornerstone::ugolki

#include "search/searcher.h"

#include <algorithm>
#include <system_error>
#include <thread>

#include "search/game_search.h"
#include "search/levels.h"

namespace cornerstone {
namespace {

// Lets a step below full skill vary its play, among moves that are nearly as good as its best.
void vary(Report& report, int margin, const Request& request) {
  const Score best = report.best().score;
  const auto near_best = std::ranges::count_if(
      report.lines, [&](const Line& line) { return line.score.centi >= best.centi - margin; });
  const auto chosen = report.lines.begin() + (best.is_proved() ? 0 : Random(request.seed).below(near_best));
  std::rotate(report.lines.begin(), chosen, chosen + 1);
  report.lines.resize(std::min<std::size_t>(report.lines.size(), request.lines));
}

void help(Worker& worker, const Task& task, Budget& budget) {
  try {
    worker.think(task, budget, {});
  } catch (const std::bad_alloc&) {
    // The other threads do without this one.
  }
}

}  // namespace

void Searcher::set_hash(int megabytes) {
  table_ = HashTable(megabytes);
  table_.take_pages();
}

void Searcher::set_threads(int count) {
  thread_count_ = count;
  workers_.clear();
  claims_ = count > 1 ? std::make_unique<Claims>() : nullptr;
}

void Searcher::set_weights(const WeightsChoice& weights) {
  weights_ = weights;
  forget();
}

void Searcher::forget() {
  table_.clear();
  workers_.clear();
}

Report Searcher::search(const Rules& rules, const Position& position, const Request& request,
                        const Control& control, const OnReport& on_report) {
  const GameSearch& game = search_of(rules.kind());
  Task task{.position = position,
            .moves = request.only_moves.empty() ? rules.legal_moves(position) : request.only_moves,
            .lines = request.lines,
            .max_depth = std::min(request.limits.depth.value_or(kMaxDepth), kMaxDepth),
            .saves_time = request.limits.clock && !request.limits.ponder};
  if (task.moves.empty()) return {};

  Limits limits = request.limits;
  if (!limits.any()) limits.nodes = game.expert_nodes;
  Budget budget(control, limits, plan_time(limits, request.move_overhead_ms, game.moves_left(position)));

  std::optional<Report> report;
  if (request.level != Level::expert) {
    report = play_plainly(rules, task, request.level, request.seed, budget);
  } else if (request.skill < kFullSkill) {
    report = play_below_full_skill(rules, task, request, control, budget);
  } else if (game.shortcut != nullptr) {
    report = game.shortcut(rules, task, budget);
  }
  if (!report) {
    prepare_workers(rules, position);
    if (!press_on(rules, task, control)) return think(task, budget, on_report);
    report = without_proof_of_loss(think(task, budget, {}));
  }
  if (on_report) on_report(*report);
  return *report;
}

Report Searcher::play_below_full_skill(const Rules& rules, Task task, const Request& request,
                                       const Control& control, Budget& budget) {
  constexpr int kLinesToVaryAmong = 3;
  const GameSearch& game = search_of(rules.kind());
  task.max_depth = std::min(task.max_depth, game.skill_depths[request.skill - 1]);
  prepare_workers(rules, task.position);
  const bool is_narrowed = press_on(rules, task, control);
  task.lines = std::max(task.lines, kLinesToVaryAmong);
  Report report = think(task, budget, {});
  vary(report, game.skill_margin, request);
  return is_narrowed ? without_proof_of_loss(report) : report;
}

// Narrows a stalled game's task to the moves that bring it on, unless a glance at all moves proves a result.
bool Searcher::press_on(const Rules& rules, Task& task, const Control& control) {
  constexpr std::uint64_t kNodesInGlance = 10'000;
  const GameSearch& game = search_of(rules.kind());
  if (game.moves_against_stalling == nullptr || task.lines > 1) return false;
  std::vector<Move> moves = game.moves_against_stalling(rules, task);
  if (moves.empty() || moves.size() == task.moves.size()) return false;
  Budget glance(control, {.nodes = kNodesInGlance}, {});
  if (think(task, glance, {}).best().score.is_proved()) return false;
  task.moves = std::move(moves);
  return true;
}

void Searcher::prepare_workers(const Rules& rules, const Position& position) {
  const std::string wanted = rules.settings_text().append(name_of(net_for(rules.kind(), position)));
  if (wanted != workers_rules_) forget();
  workers_rules_ = wanted;
  for (auto index = static_cast<int>(workers_.size()); index < thread_count_; ++index) {
    workers_.push_back(
        search_of(rules.kind()).make_worker({rules, position, weights_, table_, claims_.get(), index > 0}));
  }
}

Report Searcher::think(const Task& task, Budget& budget, const OnReport& on_report) {
  table_.begin_search();
  std::vector<std::jthread> helpers;
  helpers.reserve(workers_.size());
  try {
    for (std::size_t i = 1; i < workers_.size(); ++i) {
      helpers.emplace_back([&, i] { help(*workers_[i], task, budget); });
    }
  } catch (const std::system_error&) {
    // The system has no more threads to give, so the search runs on those that it has.
  }
  // However the search ends, the helpers must stop before they can be joined.
  try {
    Report report = workers_.front()->think(task, budget, on_report);
    budget.close();
    return report;
  } catch (...) {
    budget.close();
    throw;
  }
}

}  // namespace cornerstone

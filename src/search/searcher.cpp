#include "search/searcher.h"

#include <algorithm>

#include "core/images.h"
#include "search/game_search.h"
#include "search/levels.h"
#include "search/rated_player.h"
#include "search/symmetric_moves.h"

namespace cornerstone {
namespace {

// Lets a step below full skill vary its play, among moves that are nearly as good as its best. If that one
// makes progress, so does the one chosen.
void vary(Report& report, const Progress& progress, int margin, const Request& request) {
  const Line best = report.best();
  std::vector<int> candidates;
  for (int i = 0; i < std::ssize(report.lines); ++i) {
    const Line& line = report.lines[i];
    const bool slackens = progress.has(best.move()) && !progress.has(line.move());
    if (line.score.centi >= best.score.centi - margin && !slackens) candidates.push_back(i);
  }
  const auto chosen =
      report.lines.begin() + (best.score.is_proved() ? 0 : Random(request.seed).pick(candidates));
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
  if (const auto original = game.original_of != nullptr ? game.original_of(rules, position) : std::nullopt)
    return search_original(*original, position, request, control, on_report);
  Task task{.position = position,
            .moves = request.only_moves.empty() ? rules.legal_moves(position) : request.only_moves,
            .lines = request.lines,
            .max_depth = std::min(request.limits.depth.value_or(kMaxDepth), kMaxDepth),
            .seeks_only_result = request.seeks_only_result};
  if (task.moves.empty()) return {};
  task.is_forced = task.moves.size() == 1 && request.limits.clock && !request.limits.ponder;
  if (game.progress != nullptr && request.is_for_play()) task.progress = game.progress(task);

  Limits limits = request.limits;
  if (!limits.any()) limits.nodes = game.expert_nodes;
  const auto allowance = request.elo ? nodes_at(*request.elo, rules.kind(), position) : std::nullopt;
  if (allowance) {
    // The spread keeps it from playing the same game every time.
    const std::uint64_t nodes = *allowance * 3 / 4 + Random(request.seed).below(*allowance / 2);
    limits.nodes = std::min(nodes, limits.nodes.value_or(nodes));
  }
  Budget budget(control, limits, plan_time(limits, request.move_overhead_ms, game.moves_left(position)));

  const bool is_unweakened_expert = is_unweakened(request, rules.kind(), position);
  if (is_unweakened_expert && !limits.depth) task.free_nodes = budget.likely_nodes(thread_count_);
  if (allowance || is_unweakened_expert) return search_as_expert(rules, task, request, budget, on_report);
  Report report = play_weakened(rules, task, request, budget);
  if (on_report) on_report(report);
  return report;
}

Report Searcher::play_weakened(const Rules& rules, const Task& task, const Request& request, Budget& budget) {
  if (const auto faults =
          request.elo ? temperament_at(*request.elo, rules.kind(), task.position) : std::nullopt) {
    prepare_workers(rules, task.position, false);
    table_.begin_search();
    return play_at_rating(rules, task, *faults, *workers_.front(), request.seed, budget);
  }
  if (request.level == Level::expert) return play_below_full_skill(rules, task, request, budget);
  return play_plainly(rules, task, request.level, request.seed, budget);
}

Report Searcher::search_original(const Original& original, const Position& position, Request request,
                                 const Control& control, const OnReport& on_report) {
  const auto turned_back = [&](Report report) {
    for (Line& line : report.lines) line.moves = image_of(line.moves, inverse_of(original.symmetry));
    return report;
  };
  const OnReport tell =
      on_report ? [&](const Report& report) { on_report(turned_back(report)); } : OnReport();
  request.only_moves = image_of(request.only_moves, original.symmetry);
  return turned_back(search(*original.rules, image_of(position, original.symmetry), request, control, tell));
}

Report Searcher::play_below_full_skill(const Rules& rules, Task task, const Request& request,
                                       Budget& budget) {
  constexpr int kLinesToVaryAmong = 3;
  const GameSearch& game = search_of(rules.kind());
  task.max_depth = std::min(task.max_depth, game.skill_depths[request.skill - 1]);
  task.lines = std::max(task.lines, kLinesToVaryAmong);
  Report report = search_as_expert(rules, task, request, budget, {});
  vary(report, task.progress, game.skill_margin, request);
  return report;
}

Report Searcher::search_as_expert(const Rules& rules, const Task& task, const Request& request,
                                  Budget& budget, const OnReport& on_report) {
  const bool is_full_strength = request.elo || request.skill == kFullSkill;
  // Helper threads would make a rated player's moves depend on more than the seed.
  const bool takes_help = !request.elo || is_unweakened(request, rules.kind(), task.position);
  const Shortcut* const shortcut =
      is_full_strength && request.takes_shortcut ? search_of(rules.kind()).shortcut : nullptr;
  const SymmetricMoves symmetric(rules, task.position);
  Task reduced = task;
  reduced.moves = symmetric.representatives(task.moves);
  reduced.progress.moves = symmetric.representatives(task.progress.moves);
  const auto with_images = [&](Report report) {
    report.lines = symmetric.images(report.lines, task.moves, task.lines);
    return report;
  };
  const OnReport tell =
      on_report ? [&](const Report& report) { on_report(with_images(report)); } : OnReport();

  std::optional<Report> answer =
      shortcut != nullptr ? shortcut->answer(rules, reduced, budget) : std::nullopt;
  if (!answer || (!answer->best().score.is_proved() && answer->best().score.centi <= 0)) {
    prepare_workers(rules, task.position, is_full_strength);
    const Report searched = think(reduced, takes_help ? thread_count_ - 1 : 0, budget, tell);
    if (!answer || shortcut->is_overruled(task.position, answer->best(), searched.best()))
      return with_images(searched);
    answer->nodes = searched.nodes;
    answer->milliseconds = searched.milliseconds;
  }
  if (tell) tell(*answer);
  return with_images(*answer);
}

void Searcher::prepare_workers(const Rules& rules, const Position& position, bool is_full_strength) {
  const Subject wanted{rules.kind(), rules.settings_text(), net_for(rules, position), is_full_strength};
  if (wanted != subject_) forget();
  subject_ = wanted;
  for (auto index = static_cast<int>(workers_.size()); index < thread_count_; ++index) {
    workers_.push_back(
        search_of(rules.kind())
            .make_worker({rules, position, weights_, table_, claims_.get(), index > 0, is_full_strength}));
  }
}

Report Searcher::think(const Task& task, int helpers, Budget& budget, const OnReport& on_report) {
  table_.begin_search();
  helpers_.start(helpers, [&](int index) { help(*workers_[index + 1], task, budget); });
  // However the search ends, the helpers must stop before the task and the budget go.
  const auto dismiss_helpers = [&] {
    budget.close();
    helpers_.wait();
  };
  try {
    Report report = workers_.front()->think(task, budget, on_report);
    dismiss_helpers();
    return report;
  } catch (...) {
    dismiss_helpers();
    throw;
  }
}

}  // namespace cornerstone

#include "solve/solver.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "search/game_search.h"

namespace cornerstone::solve {
namespace {

// So far off that no share of the way to it is ever reached.
constexpr double kNeverReached = 1e30;
constexpr double kFarthestLimit = 1e18;

}  // namespace

Solver::Solver(int hash_megabytes, int threads, const Control& control)
    : stoppable_(Control::within(&control)), searcher_(hash_megabytes), threads_(threads) {
  searcher_.set_threads(threads);
  provers_.reserve(threads);  // so that the first stays in place for a thread that recalls
}

void Solver::use(const RulesPtr& rules) {
  const bool is_same_game = rules_ != nullptr && rules_->kind() == rules->kind();
  rules_ = rules;
  if (is_same_game) return;  // no setting changes a margin
  has_probed_ = true;
  forget();
}

void Solver::add_prover() {
  provers_.push_back(search_of(rules_->kind())
                         .make_prover({*rules_, rules_->start(), searcher_.weights(), searcher_.table(),
                                       threads_ > 1 ? &claims_ : nullptr, !provers_.empty()}));
}

void Solver::forget() {
  searcher_.forget();
  is_table_clear_ = true;
  if (!std::exchange(has_probed_, false)) return;
  provers_.clear();
  add_prover();
}

// All probes count as one search, or each would age the entries of those before it.
void Solver::begin_writing() {
  if (std::exchange(is_table_clear_, false)) searcher_.table().begin_search();
}

Solver::Mark Solver::after(const Allowance& allowance) const {
  const auto sum = [](double from, const auto& more) {
    return more ? from + static_cast<double>(*more) : kNeverReached;
  };
  return {sum(now().nodes, allowance.nodes), sum(now().milliseconds, allowance.milliseconds)};
}

Solver::Mark Solver::on_the_way_to(const Mark& end, double share) const {
  const Mark from = now();
  return {std::lerp(from.nodes, end.nodes, share), std::lerp(from.milliseconds, end.milliseconds, share)};
}

Solver::Mark Solver::within(const Mark& end, std::uint64_t nodes) const {
  return {std::min(end.nodes, static_cast<double>(nodes_ + nodes)), end.milliseconds};
}

bool Solver::has_reached(const Mark& end) const {
  return is_stopped() || now().nodes >= end.nodes || now().milliseconds >= end.milliseconds;
}

Limits Solver::limits_until(const Mark& end) const {
  Limits limits{.depth = kMaxDepth};
  if (end.nodes < kFarthestLimit)
    limits.nodes = static_cast<std::uint64_t>(std::max(1.0, std::ceil(end.nodes - now().nodes)));
  // A search's time counts from the making of its control.
  if (end.milliseconds < kFarthestLimit)
    limits.move_time_ms = static_cast<std::int64_t>(std::ceil(end.milliseconds));
  return limits;
}

Report Solver::search(const Position& position, Request request, const Mark& end, const OnReport& on_report) {
  is_table_clear_ = false;
  request.limits = limits_until(end);
  Report report = searcher_.search(*rules_, position, request, control(), on_report);
  nodes_ += report.nodes;
  return report;
}

std::optional<Finding> Solver::answer(const Probe& probe, const Mark& end) {
  begin_writing();
  has_probed_ = true;
  while (std::ssize(provers_) < threads_) add_prover();
  const Limits limits = limits_until(end);
  Budget budget(control(), limits, plan_time(limits, 0, 1));
  helpers_.start(threads_ - 1, [&](int index) { provers_[index + 1]->answer(probe, budget); });
  const std::optional<Finding> finding = provers_.front()->answer(probe, budget);
  budget.close();
  helpers_.wait();
  nodes_ += budget.nodes();
  return finding;
}

std::vector<Move> Solver::order(const Probe& probe, const Mark& end) {
  begin_writing();
  has_probed_ = true;
  const Limits limits = limits_until(end);
  Budget budget(control(), limits, plan_time(limits, 0, 1));
  std::vector<Move> moves = provers_.front()->order(probe, budget);
  nodes_ += budget.nodes();
  return moves;
}

void Solver::learn(const Finding& finding) {
  begin_writing();
  provers_.front()->learn(finding);
}

}  // namespace cornerstone::solve

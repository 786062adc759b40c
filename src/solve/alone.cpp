#include "solve/alone.h"

#include <fmt/format.h>

#include <chrono>
#include <mutex>
#include <optional>
#include <string>
#include <utility>

#include "base/thread_pool.h"
#include "core/notation.h"
#include "solve/job_runner.h"

namespace cornerstone::solve {
namespace {

// The last pass of a search may say nothing for hours, so a thread of its own looks into the hash table.
class Watch {
 public:
  Watch(const Problem& problem, const Solver& solver, const OnProgress& on_progress)
      : problem_(problem), solver_(solver), on_progress_(on_progress) {
    thread_.start(1, [this](int /*index*/) { keep_watch(); });
  }
  ~Watch() {
    const std::lock_guard lock(mutex_);
    is_over_ = true;
    ends_.notify_all();
  }
  Watch(const Watch&) = delete;
  Watch& operator=(const Watch&) = delete;

  void note(const Report& report) {
    if (solver_.is_stopped()) return;  // the moves that are left get no real search
    const std::lock_guard lock(mutex_);
    depth_ = report.depth;
    confidence_ = report.confidence;
    likely_ = {report.best().move(), nearest_margin(report.best().score)};
  }

 private:
  void keep_watch() {
    std::unique_lock lock(mutex_);
    while (!ends_.wait_for(lock, std::chrono::duration<double>(clock_.seconds_to_next()),
                           [&] { return is_over_; })) {
      if (!clock_.is_due() || depth_ == 0) continue;
      const MarginBounds bounds = proved();
      const std::string how_sure = confidence_ ? fmt::format(" ({}% sure)", *confidence_) : "";
      on_progress_(fmt::format("position {}: {:.0f} s, depth {}, likely {} {:+}{}, proved {}",
                               problem_.number, clock_.seconds(), depth_, move_text(likely_.first),
                               likely_.second, how_sure, bounds_text(bounds.lower, bounds.upper)));
    }
  }

  MarginBounds proved() const {
    const Rules& rules = *problem_.rules;
    const Descent descent(rules, problem_.position, {});
    const std::vector<Move> moves = rules.legal_moves(descent.position);
    ProofTree tree(problem_.rules);
    tree.split(descent.position, moves);
    for (const Move& move : moves) {
      if (const std::optional<Finding> finding =
              solver_.recall(Descent(rules, descent.position, {&move, 1}).position))
        tree.learn(*finding);
    }
    return descent.turned(tree.bounds_of(descent.position));
  }

  const Problem& problem_;
  const Solver& solver_;
  const OnProgress& on_progress_;
  ProgressClock clock_;
  std::mutex mutex_;
  Condition ends_;
  bool is_over_ = false;
  int depth_ = 0;
  std::optional<int> confidence_;
  std::pair<Move, int> likely_;
  ThreadPool thread_;  // last, so that it is waited for before the rest goes
};

}  // namespace

std::vector<Answer> solve_alone(const Problem& problem, const Settings& settings, bool wants_lines,
                                Solver& solver) {
  Plan plan(problem, settings.question);
  if (plan.is_done()) return plan.answers();
  solver.forget();
  JobRunner runner(plan, solver);
  Watch watch(problem, solver, settings.on_progress);
  const auto take = [&](const std::vector<Result>& results) {
    for (const Result& result : results) plan.take(result);
  };

  const Solver::Mark end = solver.after(settings.allowance);
  const Solver::Mark end_of_solving = solver.on_the_way_to(end, kShareForSolving);
  const std::size_t goals = plan.goals().size();
  for (std::size_t goal = 0; goal < goals; ++goal) {
    if (plan.goals()[goal].is_answered) continue;
    const Solver::Mark share = solver.on_the_way_to(end_of_solving, 1.0 / static_cast<double>(goals - goal));
    take(runner.search(goal, share, [&](const Report& report) { watch.note(report); }));
  }
  take(runner.narrow(end));

  std::vector<Answer> answers = plan.answers();
  for (Answer& answer : answers) {
    if (wants_lines && !settings.question.seeks_only_result && answer.lower == answer.upper)
      runner.extend(answer.line, end);
  }
  return answers;
}

}  // namespace cornerstone::solve

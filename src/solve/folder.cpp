#include "solve/folder.h"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <deque>
#include <string>
#include <thread>
#include <utility>
#include <vector>

#include "base/error.h"
#include "base/files.h"
#include "base/shared_folder.h"
#include "core/notation.h"
#include "solve/job_runner.h"

namespace cornerstone::solve {
namespace {

class Plans {
 public:
  explicit Plans(const Assignment& assignment) {
    for (const Problem& problem : assignment.problems) all.emplace_back(problem, assignment.question);
  }

  // Null if there is no such problem.
  Plan* take(const Result& result) {
    const auto number_of = [](const Plan& plan) { return plan.problem().number; };
    const auto plan = std::ranges::lower_bound(all, result.problem_number, {}, number_of);
    if (plan == all.end() || number_of(*plan) != result.problem_number) return nullptr;
    plan->take(result);
    return &*plan;
  }

  std::deque<Plan> all;
};

void tell_of(const Plan& plan, const OnAnswers& on_answers) {
  on_answers(plan.problem(), plan.question(), plan.answers());
}

// One process in a folder. Problems are known by their place in the assignment.
class FolderRun {
 public:
  FolderRun(SharedFolder& folder, Journal& journal, const std::optional<Shard>& shard,
            const Settings& settings, Solver& solver, const OnAnswers& on_answers)
      : folder_(folder),
        journal_(journal),
        shard_(shard),
        settings_(settings),
        solver_(solver),
        on_answers_(on_answers),
        plans_(journal.assignment()),
        efforts_(plans_.all.size()) {}

  void work() {
    catch_up();
    for (Stopwatch idle; pass_closed_problems() && !solver_.is_stopped();) {
      if (do_any_job()) {
        idle = {};
        continue;
      }
      std::this_thread::sleep_for(
          std::chrono::duration<double, std::milli>(std::clamp(idle.milliseconds() / 4, 1.0, 250.0)));
      catch_up();
    }
    // Only a stop leaves any open.
    if (latest_ < efforts_.size() && !is_closed(latest_) && plans_.all[latest_].is_started())
      do_if_free(latest_, {Job::Kind::narrow});
    for (std::size_t place = first_open_; place < efforts_.size(); ++place) {
      if (shard_ ? efforts_[place].has_worked && !is_closed(place) : place == first_open_)
        tell_of(plans_.all[place], on_answers_);
    }
  }

 private:
  // What this process has given to a problem.
  struct Effort {
    std::optional<double> began_ms;
    std::uint64_t nodes = 0;
    bool has_worked = false;
    bool has_left = false;  // its allowance is spent
  };

  bool is_closed(std::size_t place) const { return plans_.all[place].is_done() || efforts_[place].has_left; }

  // Returns whether any is still open.
  bool pass_closed_problems() {
    for (; first_open_ < efforts_.size() && is_closed(first_open_); ++first_open_) {
      if (!shard_) tell_of(plans_.all[first_open_], on_answers_);
    }
    return first_open_ < efforts_.size();
  }

  // Returns whether there was anything new.
  bool catch_up() {
    const bool has_news = journal_.read_on([&](const Result& result) {
      const Plan* const plan = plans_.take(result);
      if (plan == nullptr || result.kind == Result::Kind::guess || result.kind == Result::Kind::answer)
        return;
      solver_.use(plan->problem().rules);
      for (const Finding& finding : result.findings) solver_.learn(finding);
      solver_.learn(result.subject);
    });
    if (progress_.is_due()) show_progress();
    return has_news;
  }

  void show_progress() const {
    const std::size_t place = latest_ < efforts_.size() && !is_closed(latest_) ? latest_ : first_open_;
    if (place >= efforts_.size()) return;
    const Plan& plan = plans_.all[place];
    if (plan.is_done()) return;
    const Goal& goal = *std::ranges::find(plan.goals(), false, &Goal::is_answered);
    const Answer answer = plan.answer_to(goal);
    const std::string move = goal.only_moves.empty() ? "" : move_text(goal.only_moves.front()) + ' ';
    settings_.on_progress(fmt::format(
        "position {}: {:.0f} s, {} nodes, pass {} of {}, likely {}{:+}, proved {}", plan.problem().number,
        progress_.seconds(), plan.nodes(), plan.pass_index(goal) + 1, Plan::kPasses.size(), move,
        plan.likely_margin(goal), bounds_text(answer.lower, answer.upper)));
  }

  // A problem to itself costs a shard less than a share of another's, so it begins a new one before it helps.
  bool do_any_job() {
    if (shard_) {
      if (latest_ < efforts_.size() && do_job_of(latest_)) return true;
      for (; next_new_ < efforts_.size(); ++next_new_) {
        if (!plans_.all[next_new_].is_started() && do_job_of(next_new_)) return true;
      }
    }
    for (std::size_t place = first_open_; place < efforts_.size(); ++place) {
      if (do_job_of(place)) return true;
    }
    return false;
  }

  // Where this share of the problem's allowance ends.
  Solver::Mark mark_for(const Effort& effort, double share) const {
    Solver::Mark mark = solver_.after({});
    const auto& [nodes, milliseconds] = settings_.allowance;
    if (nodes)
      mark.nodes = static_cast<double>(solver_.nodes() - effort.nodes) + share * static_cast<double>(*nodes);
    if (milliseconds) {
      mark.milliseconds =
          effort.began_ms.value_or(solver_.now().milliseconds) + share * static_cast<double>(*milliseconds);
    }
    return mark;
  }

  // Returns whether anything has changed.
  bool do_job_of(std::size_t place) {
    if (is_closed(place) || solver_.is_stopped()) return false;
    Plan& plan = plans_.all[place];
    Effort& effort = efforts_[place];
    if (plan.is_started() && !effort.began_ms) effort.began_ms = solver_.now().milliseconds;
    if (plan.is_started() && solver_.has_reached(mark_for(effort, kShareForSolving))) {
      do_if_free(place, {Job::Kind::narrow});
      effort.has_left = true;
      if (shard_ && !plan.is_done()) tell_of(plan, on_answers_);
      return true;
    }
    return std::ranges::any_of(plan.open_jobs_near(latest_position_),
                               [&](const Job& job) { return do_if_free(place, job); });
  }

  bool do_if_free(std::size_t place, const Job& job) {
    Plan& plan = plans_.all[place];
    const std::int64_t id = job.id(plan.problem().number);
    if (!folder_.claim(id)) return false;
    const auto is_needed = [&] {
      if (!catch_up()) return true;
      if (job.kind == Job::Kind::narrow) return !plan.is_done();
      return std::ranges::any_of(plan.open_jobs(),
                                 [&](const Job& open) { return open.id(plan.problem().number) == id; });
    };
    if (is_needed()) run(place, job, is_needed);
    folder_.release(id);
    return true;
  }

  void run(std::size_t place, const Job& job, const std::function<bool()>& is_needed) {
    const Plan& plan = plans_.all[place];
    Effort& effort = efforts_[place];
    if (!effort.began_ms) effort.began_ms = solver_.now().milliseconds;
    const Solver::Mark end = mark_for(effort, job.kind == Job::Kind::narrow ? 1 : kShareForSolving);
    const std::uint64_t nodes_before = solver_.nodes();
    const std::vector<Result> results =
        JobRunner(plan, solver_).run(job, shard_ ? shard_->count : 1, end, is_needed);
    effort.nodes += solver_.nodes() - nodes_before;
    effort.has_worked = true;
    latest_ = place;
    latest_position_ = job.probe.position;

    journal_.append(results);
    catch_up();
    // No other shard can have answered these goals, since the job is still claimed.
    const auto is_last_answer = [&](const Result& result) {
      return result.kind == Result::Kind::answer && plan.last_answered() == result.goal;
    };
    if (shard_ && plan.is_done() && std::ranges::any_of(results, is_last_answer)) tell_of(plan, on_answers_);
  }

  SharedFolder& folder_;
  Journal& journal_;
  std::optional<Shard> shard_;
  const Settings& settings_;
  Solver& solver_;
  const OnAnswers& on_answers_;
  Plans plans_;
  std::vector<Effort> efforts_;
  std::size_t first_open_ = 0;
  std::size_t next_new_ = 0;
  std::size_t latest_ = efforts_.size();
  Position latest_position_;
  ProgressClock progress_;
};

}  // namespace

void solve_in_folder(const std::filesystem::path& path, std::vector<Problem> problems,
                     const std::optional<Shard>& shard, const Settings& settings, Solver& solver,
                     const OnAnswers& on_answers) {
  const Assignment assignment{settings.question, std::move(problems)};
  SharedFolder folder(path, shard.has_value(), [&](const SharedFolder& entered, bool /*is_alone*/) {
    if (shard) entered.require_locks("leave out --shard, and divide the positions by --number");
    Journal::begin(path, assignment);
  });
  Journal journal(path, &folder);
  if (head_of(journal.assignment()) != head_of(assignment)) {
    const bool is_same_question = journal.assignment().question == assignment.question;
    throw Error(
        ErrorCode::bad_file,
        fmt::format("{} holds the work on {}; give the same as then, or choose another --out",
                    quoted_path(path),
                    is_same_question ? "another file or --number" : "another question, by --all or --wld"));
  }
  FolderRun(folder, journal, shard, settings, solver, on_answers).work();
}

void merge_folders(std::span<const std::filesystem::path> folders, const OnAnswers& on_answers) {
  const Assignment assignment = Journal(folders.front()).assignment();
  Plans plans(assignment);
  std::vector<std::filesystem::path> seen;
  for (const std::filesystem::path& folder : folders) {
    Journal journal(folder);
    if (head_of(journal.assignment()) != head_of(assignment)) {
      throw Error(ErrorCode::bad_file,
                  fmt::format("{} and {} hold the work on different positions or questions",
                              quoted_path(folders.front()), quoted_path(folder)));
    }
    if (std::ranges::count(seen, std::filesystem::canonical(folder)) > 0) continue;
    seen.push_back(std::filesystem::canonical(folder));
    journal.read_on([&](const Result& result) { plans.take(result); });
  }
  for (const Plan& plan : plans.all) tell_of(plan, on_answers);
}

}  // namespace cornerstone::solve

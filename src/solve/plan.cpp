#include "solve/plan.h"

#include <algorithm>
#include <functional>
#include <utility>

namespace cornerstone::solve {

Plan::Plan(Problem problem, const Question& question)
    : problem_(std::move(problem)), question_(question), tree_(problem_.rules) {
  const Rules& rules = *problem_.rules;
  if (question.of_every_move) {
    for (const Move& move : rules.legal_moves(problem_.position))
      goals_.push_back({{move}, Descent(rules, problem_.position, {&move, 1})});
  }
  if (goals_.empty()) goals_.push_back({{}, Descent(rules, problem_.position, {})});
  for (Goal& goal : goals_) {
    goal.answer.line = goal.descent.moves;
    if (!rules.outcome(goal.descent.position).is_over()) continue;
    goal.answer.lower = goal.answer.upper =
        goal.descent.turned(final_margin(rules.kind(), goal.descent.position).value_or(0));
    goal.is_answered = true;
  }
}

void Plan::take(const Result& result) {
  if (result.goal >= goals_.size()) return;
  Goal& goal = goals_[result.goal];
  goal.answer.nodes += result.nodes;
  goal.answer.seconds += result.seconds;
  if (goal.is_answered) return;

  const MarginBounds& bounds = result.subject.bounds;
  for (const Finding& finding : result.findings) tree_.learn(finding);
  switch (result.kind) {
    case Result::Kind::guess:
      if (goal.guess) return;
      goal.guess = bounds.lower;
      goal.answer.line = result.moves;
      return;
    case Result::Kind::answer:
      goal.answer = {bounds.lower, bounds.upper, result.moves, goal.answer.nodes, goal.answer.seconds};
      goal.is_answered = true;
      last_answered_ = result.goal;
      if (is_done()) tree_ = ProofTree(problem_.rules);
      return;
    case Result::Kind::bounds:
      return tree_.learn(result.subject);
    case Result::Kind::split:
      return tree_.split(result.subject.position, result.moves);
  }
}

bool Plan::is_started() const {
  return std::ranges::all_of(goals_, [](const Goal& goal) { return goal.is_answered || goal.guess; });
}

bool Plan::is_done() const { return std::ranges::all_of(goals_, &Goal::is_answered); }

std::uint64_t Plan::nodes() const {
  std::uint64_t sum = 0;
  for (const Goal& goal : goals_) sum += goal.answer.nodes;
  return sum;
}

// A slice grows with the work done, so that a huge proof has few more jobs than a large one.
std::uint64_t Plan::slice_for(int shards) const {
  constexpr std::uint64_t kSlicesPerShard = 200, kLeastInAll = 4'000'000;
  constexpr std::uint64_t kLeast = 100'000, kMost = 400'000'000;
  return std::clamp(std::max(nodes() / kSlicesPerShard, kLeastInAll) / shards, kLeast, kMost);
}

MarginBounds Plan::bounds_at(const Goal& goal, int pass) const {
  const MarginBounds bounds = tree_.bounds_of(goal.descent.position, pass);
  return {question_.cut_down(bounds.lower), question_.cut_down(bounds.upper), bounds.move};
}

bool Plan::is_open(const Goal& goal, int pass) const {
  const MarginBounds bounds = bounds_at(goal, pass);
  return bounds.lower < bounds.upper;
}

std::size_t Plan::pass_index(const Goal& goal) const {
  std::size_t index = 0;
  while (kPasses[index] != kProofPass && !is_open(goal, kPasses[index])) ++index;
  return index;
}

int Plan::likely_margin(const Goal& goal) const {
  int margin = goal.descent.turned(goal.guess.value_or(0));
  for (int pass = 1; pass <= kProofPass; ++pass) {
    const MarginBounds bounds = bounds_at(goal, pass);
    margin = std::clamp(margin, bounds.lower, bounds.upper);
  }
  return goal.descent.turned(margin);
}

// MTD(f), with both sides of the guess probed at once.
void Plan::add_jobs(std::size_t index, std::vector<Job>& jobs) {
  const Goal& goal = goals_[index];
  if (!is_open(goal, kProofPass)) return jobs.push_back({Job::Kind::finish, index});
  const int pass = kPasses[pass_index(goal)];
  const int guess = goal.descent.turned(likely_margin(goal));
  const MarginBounds bounds = bounds_at(goal, pass);
  const int middle = std::clamp(guess, bounds.lower, bounds.upper);
  std::vector<Probe> probes;
  if (bounds.lower < middle) tree_.add_open_probes({goal.descent.position, middle - 1, pass}, true, probes);
  if (bounds.upper > middle) tree_.add_open_probes({goal.descent.position, middle + 1, pass}, false, probes);
  for (const Probe& probe : probes) jobs.push_back({Job::Kind::probe, index, probe});
}

std::vector<Job> Plan::open_jobs() {
  if (!is_started()) return {Job()};
  std::vector<Job> jobs;
  for (std::size_t index = 0; index < goals_.size(); ++index) {
    if (!goals_[index].is_answered) add_jobs(index, jobs);
  }
  return jobs;
}

// Of jobs that are equally near, the one with the most empty squares lasts its taker longest.
std::vector<Job> Plan::open_jobs_near(const Position& position) {
  std::vector<Job> jobs = open_jobs();
  std::ranges::stable_sort(jobs, std::greater(), [&](const Job& job) {
    return std::pair(count(job.probe.position.occupied() & position.occupied()),
                     count(job.probe.position.empty()));
  });
  return jobs;
}

Answer Plan::answer_to(const Goal& goal) const {
  Answer answer = goal.answer;
  if (goal.is_answered) return answer;
  const MarginBounds bounds = goal.descent.turned(tree_.bounds_of(goal.descent.position));
  answer.lower = bounds.lower;
  answer.upper = bounds.upper;
  answer.line.resize(std::min<std::size_t>(answer.line.size(), 1));
  if (bounds.lower > -kSquares) answer.line = {bounds.move};
  return answer;
}

std::vector<Answer> Plan::answers() const {
  std::vector<Answer> answers;
  answers.reserve(goals_.size());
  for (const Goal& goal : goals_) answers.push_back(answer_to(goal));
  std::ranges::stable_sort(answers, std::greater(), [&](const Answer& answer) {
    return std::pair(question_.cut_down(answer.lower), question_.cut_down(answer.upper));
  });
  return answers;
}

}  // namespace cornerstone::solve

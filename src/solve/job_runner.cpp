#include "solve/job_runner.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <utility>

namespace cornerstone::solve {

int nearest_margin(const Score& score) { return 2 * static_cast<int>(std::lround(score.centi / 200.0)); }

JobRunner::JobRunner(const Plan& plan, Solver& solver)
    : plan_(plan), rules_(*plan.problem().rules), solver_(solver) {
  solver.use(plan.problem().rules);
  last_result_ = solver.now();
}

std::vector<Result> JobRunner::run(const Job& job, int shards, const Solver::Mark& end,
                                   const std::function<bool()>& is_needed) {
  if (job.kind == Job::Kind::start) return start(end);
  if (job.kind == Job::Kind::narrow) return narrow(end);
  if (job.kind == Job::Kind::finish) return {finish(job.goal, end)};
  return {probe(job, plan_.slice_for(shards), end, is_needed)};
}

Result JobRunner::result_of(std::size_t goal, Result::Kind kind, const Finding& subject,
                            std::vector<Move> moves, std::vector<Finding> findings) {
  const Solver::Mark since = std::exchange(last_result_, solver_.now());
  return {.problem_number = plan_.problem().number,
          .goal = goal,
          .kind = kind,
          .subject = subject,
          .moves = std::move(moves),
          .findings = std::move(findings),
          .nodes = static_cast<std::uint64_t>(last_result_.nodes - since.nodes),
          .seconds = (last_result_.milliseconds - since.milliseconds) / 1000};
}

// Other shards have nothing to do meanwhile, so it is short.
std::vector<Result> JobRunner::start(const Solver::Mark& end) {
  constexpr std::uint64_t kNodes = 4'000'000;
  solver_.forget();
  std::vector<Result> results;
  const std::vector<Goal>& goals = plan_.goals();
  for (std::size_t goal = 0; goal < goals.size(); ++goal) {
    if (goals[goal].is_answered || goals[goal].guess) continue;
    const Solver::Mark share = solver_.on_the_way_to(end, 1.0 / static_cast<double>(goals.size() - goal));
    for (Result& result : search(goal, solver_.within(share, kNodes))) results.push_back(std::move(result));
  }
  // An answer is final, so no limit may cut its line short. The line costs less than the answer did.
  for (Result& result : results) {
    if (result.kind == Result::Kind::answer && !plan_.question().seeks_only_result)
      extend(result.moves, solver_.after({}));
  }
  // Done again, it will give what an unbroken run gives.
  return solver_.is_stopped() ? std::vector<Result>() : results;
}

std::vector<Result> JobRunner::search(std::size_t index, const Solver::Mark& end, const OnReport& on_report) {
  const Goal& goal = plan_.goals()[index];
  const Position& root = plan_.problem().position;
  const bool seeks_only_result = plan_.question().seeks_only_result;
  Line best = solver_
                  .search(root, {.only_moves = goal.only_moves, .seeks_only_result = seeks_only_result}, end,
                          on_report)
                  .best();
  if (const std::optional<int> margin = best.score.exact) {
    MarginBounds bounds{*margin, *margin};
    if (seeks_only_result) {
      bounds = {*margin < 0 ? -kSquares : *margin, *margin > 0 ? kSquares : *margin};
      best.moves.resize(1);
    }
    return {result_of(index, Result::Kind::answer, {root, kProofPass, bounds}, best.moves)};
  }

  const int guess = nearest_margin(best.score);
  const Position& position = goal.descent.position;
  const auto nodes_for_order = static_cast<std::uint64_t>(solver_.now().nodes - last_result_.nodes) / 16;
  std::vector<Move> moves =
      solver_.order({position, goal.descent.turned(guess) - 1}, solver_.after({.nodes = nodes_for_order}));
  if (const std::size_t next = goal.descent.moves.size(); next < best.moves.size())
    std::stable_partition(moves.begin(), moves.end(), [&](Move move) { return move == best.moves[next]; });
  return {result_of(index, Result::Kind::split, {position}, moves, news_below(position, false)),
          result_of(index, Result::Kind::guess, {root, 1, {guess, guess}}, best.moves)};
}

Result JobRunner::probe(const Job& job, std::uint64_t slice, const Solver::Mark& end,
                        const std::function<bool()>& is_needed) {
  constexpr std::uint64_t kNodesBetweenLooks = 10'000'000;  // the hash table carries the work across a look
  const Position& position = job.probe.position;
  const Solver::Mark slice_end = solver_.within(end, slice);
  do {
    if (const std::optional<Finding> finding =
            solver_.answer(job.probe, solver_.within(slice_end, kNodesBetweenLooks)))
      return result_of(job.goal, Result::Kind::bounds, *finding, {}, news_below(position, true));
  } while (!solver_.has_reached(slice_end) && is_needed());
  if (solver_.has_reached(end) || !solver_.has_reached(slice_end))
    return result_of(job.goal, Result::Kind::bounds, {position}, {}, news_below(position, false));
  std::vector<Move> moves = solver_.order(job.probe, end);
  return result_of(job.goal, Result::Kind::split, {position}, std::move(moves), news_below(position, false));
}

Result JobRunner::finish(std::size_t index, const Solver::Mark& end) {
  const Goal& goal = plan_.goals()[index];
  const Position& root = plan_.problem().position;
  Answer answer = plan_.answer_to(goal);
  while (!plan_.question().seeks_only_result) {
    const Descent descent(rules_, root, answer.line);
    answer.line = descent.moves;
    const MarginBounds known = plan_.tree().bounds_of(descent.position);
    const std::vector<Move> moves = rules_.legal_moves(descent.position);
    if (moves.empty() || known.lower < descent.turned(answer.lower)) {
      if (extend(answer.line, end)) break;
      return result_of(index, Result::Kind::bounds, {goal.descent.position});
    }
    answer.line.push_back(known.lower > -kSquares ? known.move : moves.front());
  }
  return result_of(index, Result::Kind::answer, {root, kProofPass, {answer.lower, answer.upper}},
                   answer.line);
}

bool JobRunner::extend(std::vector<Move>& line, const Solver::Mark& end) {
  while (true) {
    const Descent descent(rules_, plan_.problem().position, line);
    line = descent.moves;
    if (rules_.outcome(descent.position).is_over()) return true;
    const Line rest = solver_.search(descent.position, {}, end).best();
    if (!rest.score.exact) return false;
    line.insert(line.end(), rest.moves.begin(), rest.moves.end());
  }
}

std::vector<Result> JobRunner::narrow(const Solver::Mark& limit) {
  constexpr std::uint64_t kNodesAfterStop = 10'000'000;
  const bool is_stopped = solver_.is_stopped();
  const Solver::Mark end = is_stopped ? solver_.within(limit, kNodesAfterStop) : limit;
  solver_.set_ignores_stop(is_stopped);
  const std::vector<Goal>& goals = plan_.goals();
  std::vector<Result> results;
  auto left = std::ranges::count(goals, false, &Goal::is_answered);
  for (std::size_t goal = 0; goal < goals.size(); ++goal) {
    if (!goals[goal].is_answered)
      results.push_back(narrow(goal, solver_.on_the_way_to(end, 1.0 / static_cast<double>(left--))));
  }
  solver_.set_ignores_stop(false);
  return results;
}

// A bound costs far less the farther it is from the margin, so both close in on the guess from outside. They
// take turns, so that one that is out of reach does not hold up the other.
Result JobRunner::narrow(std::size_t index, const Solver::Mark& end) {
  constexpr std::uint64_t kShortestTurn = 20'000;  // the hash table carries the work to the next turn
  const Goal& goal = plan_.goals()[index];
  const Position& position = goal.descent.position;
  const int guess = goal.descent.turned(plan_.likely_margin(goal));
  MarginBounds bounds = plan_.tree().bounds_of(position);
  // The likely move goes first, since any other would soon have to be refuted.
  if (const std::size_t next = goal.descent.moves.size(); next < goal.answer.line.size())
    solver_.learn({position, 1, {.lower = 2 - kSquares, .move = goal.answer.line[next]}});
  std::array<std::uint64_t, 2> spent{};  // on the upper bound, and on the lower
  while (bounds.lower < bounds.upper && !solver_.has_reached(end)) {
    const int middle = std::clamp(guess, bounds.lower, bounds.upper);
    const bool raises = middle == bounds.upper || (middle > bounds.lower && spent[1] <= spent[0]);
    const int step = (raises ? middle - bounds.lower : bounds.upper - middle) / 8 | 1;
    const std::uint64_t before = solver_.nodes();
    std::uint64_t& spent_on_it = spent[raises ? 1 : 0];
    const std::optional<Finding> finding =
        solver_.answer({position, raises ? bounds.lower + step : bounds.upper - step},
                       solver_.within(end, std::max(kShortestTurn, spent_on_it)));
    spent_on_it += solver_.nodes() - before + 1;
    if (!finding) continue;
    if (finding->bounds.lower > bounds.lower)
      bounds = {finding->bounds.lower, bounds.upper, finding->bounds.move};
    bounds.upper = std::min(bounds.upper, finding->bounds.upper);
  }
  return result_of(index, Result::Kind::bounds, {position, kProofPass, bounds});
}

// What the hash table knows and the tree does not. It spares other shards the transpositions, and gives the
// next pass its moves.
std::vector<Finding> JobRunner::news_below(const Position& position, bool is_finished) const {
  constexpr int kPlies = 4;            // more would save nodes, but cost more time in reading
  constexpr int kUnfinishedPlies = 2;  // they have no entries yet, but their finished moves have
  std::vector<Finding> news;
  add_news(position, kPlies, is_finished ? 0 : kUnfinishedPlies + 1, news);
  return news;
}

void JobRunner::add_news(const Position& position, int plies, int gaps, std::vector<Finding>& news) const {
  constexpr int kFewestEmpties = 17;  // fewer are as quickly solved again as stored
  const std::optional<Finding> finding = solver_.recall(position);
  const MarginBounds known = finding ? plan_.tree().bounds_of(position, finding->pass) : MarginBounds();
  if (finding && (finding->bounds.lower > known.lower || finding->bounds.upper < known.upper)) {
    news.push_back(*finding);
  } else if (gaps-- == 0) {
    return;
  }
  if (plies == 0 || count(position.empty()) <= kFewestEmpties) return;
  for (const Move move : rules_.legal_moves(position))
    add_news(rules_.after(position, move), plies - 1, gaps, news);
}

}  // namespace cornerstone::solve

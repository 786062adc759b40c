// How a proof is divided, against a plain search of every move.
#include "solve/plan.h"

#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include "base/random.h"
#include "base/square.h"
#include "solve/alone.h"
#include "solve/cluster.h"
#include "solve/job_runner.h"
#include "solve/result_text.h"
#include "solve/solves.h"
#include "support/catch.h"
#include "support/games.h"

namespace cornerstone::solve {
namespace {

using test::reversi_rules;

// The margin, and a move that reaches it.
MarginBounds truth_of(const Position& position, int alpha = -kSquares - 1, int beta = kSquares + 1) {
  const Rules& rules = *reversi_rules();
  const std::vector<Move> moves = rules.legal_moves(position);
  Move best = Move::pass();
  if (moves.empty()) alpha = final_margin(rules.kind(), position).value();
  for (const Move move : moves) {
    if (alpha >= beta) break;
    const int margin = -truth_of(rules.after(position, move), -beta, -alpha).lower;
    if (margin <= alpha) continue;
    alpha = margin;
    best = move;
  }
  return {alpha, alpha, best};
}

// One side often has few discs, which brings passes and wipe-outs.
Position scattered(Random& random, int empties) {
  Bitboard empty = 0, own = 0;
  while (count(empty) < empties) empty |= bit(random.below(kSquares));
  const int own_percent = random.pick(std::array{3, 10, 50, 90, 97});
  for (const Square square : SquaresOf(~empty)) own |= random.chance(own_percent) ? bit(square) : 0;
  return {own, ~(own | empty)};
}

// It splits at random, and its selective passes are often wrong.
Result made_up_result(const Job& job, Random& random) {
  const auto& [position, threshold, pass] = job.probe;
  Result result{.goal = job.goal, .subject = {position, pass}};
  if (random.chance(60)) {
    result.kind = Result::Kind::split;
    result.moves = reversi_rules()->legal_moves(position);
    random.shuffle(result.moves);
    return result;
  }
  const MarginBounds truth = truth_of(position);
  const int error = pass == kProofPass ? 0 : 2 * (random.below(5) - 2);
  const int margin = std::clamp(truth.lower + error, -kSquares, kSquares);
  const bool is_tight = random.chance(50);
  result.subject.bounds = margin > threshold
                              ? MarginBounds{is_tight ? margin : threshold + 1, kSquares, truth.move}
                              : MarginBounds{-kSquares, is_tight ? margin : threshold - 1};
  return result;
}

TEST_CASE(
    "A proof that is split in any way, and finished in any order, has true bounds and ends at the margin") {
  Random random(4);
  const Control control;
  Solver solver(1, 1, control);
  for (int trial = 0; trial < 120; ++trial) {
    const Position position = scattered(random, 3 + trial % 4);
    const Question question{.of_every_move = trial % 3 == 0, .seeks_only_result = trial % 5 == 0};
    INFO(reversi_rules()->position_text(position));
    Plan plan({1, reversi_rules(), position}, question);
    std::vector<int> margins;
    for (std::size_t goal = 0; goal < plan.goals().size(); ++goal) {
      const Descent& descent = plan.goals()[goal].descent;
      margins.push_back(descent.turned(truth_of(descent.position).lower));
      const int guess = 2 * (random.below(65) - 32);
      std::vector<Move> line = descent.moves;
      if (!plan.goals()[goal].is_answered)
        line.push_back(reversi_rules()->legal_moves(descent.position).front());
      plan.take({.goal = goal,
                 .kind = Result::Kind::guess,
                 .subject = {position, 1, {guess, guess}},
                 .moves = line});
    }

    std::vector<Result> late;
    for (int step = 0; !plan.is_done(); ++step) {
      const std::vector<Job> jobs = plan.open_jobs();
      REQUIRE((!jobs.empty() && step < 100'000));
      const Job& job = random.pick(jobs);
      late.push_back(job.kind == Job::Kind::probe
                         ? made_up_result(job, random)
                         : JobRunner(plan, solver).run(job, 1, solver.after({}), [] { return true; }).at(0));
      plan.take(random.chance(70) ? late.back() : random.pick(late));
      for (std::size_t goal = 0; goal < margins.size(); ++goal) {
        const Answer answer = plan.answer_to(plan.goals()[goal]);
        REQUIRE((answer.lower <= margins[goal] && margins[goal] <= answer.upper));
        if (answer.lower > -kSquares)
          REQUIRE(-truth_of(reversi_rules()->after(position, answer.line.at(0))).lower >= answer.lower);
      }
    }

    for (std::size_t goal = 0; goal < margins.size(); ++goal) {
      const Answer& answer = plan.goals()[goal].answer;
      CHECK(std::clamp(answer.lower, -2, 2) == std::clamp(answer.upper, -2, 2));
      if (question.seeks_only_result) continue;
      CHECK((answer.lower == margins[goal] && answer.upper == margins[goal]));
      CHECK(test::margin_after(position, answer.line) == margins[goal]);
    }
  }
}

TEST_CASE("A move's siblings wait if it is expected to suffice, and are dropped once it does") {
  const Rules& rules = *reversi_rules();
  const Position root = rules.parse_position(test::kHardPosition);
  const std::vector<Move> moves = rules.legal_moves(root);
  ProofTree tree(reversi_rules());
  tree.split(root, moves);
  const auto open = [&](bool expects_above) {
    std::vector<Probe> probes;
    tree.add_open_probes({root, 5}, expects_above, probes);
    return probes;
  };
  REQUIRE(open(true).size() == 1);
  CHECK((open(true)[0].position == rules.after(root, moves[0]) && open(true)[0].threshold == -5));

  tree.learn({rules.after(root, moves[0]), kProofPass, {.lower = -4, .move = moves[1]}});
  CHECK(open(true).at(0).position == rules.after(root, moves[1]));
  CHECK(open(false).size() == moves.size() - 1);

  tree.learn({rules.after(root, moves[2]), kProofPass - 1, {.upper = -8}});
  CHECK(tree.bounds_of(root).lower == -kSquares);
  CHECK(open(false).at(0).position == rules.after(root, moves[2]));

  tree.learn({rules.after(root, moves[2]), kProofPass, {.upper = -8}});
  CHECK((open(true).empty() && open(false).empty()));
  CHECK((tree.bounds_of(root).lower == 8 && tree.bounds_of(root).move == moves[2]));
}

TEST_CASE("Sixteen shards find the margin and a line, in little more than the nodes of one process") {
  const Problem problem{1, reversi_rules(), reversi_rules()->parse_position(test::kHardPosition)};
  const Control control;
  Solver solver(4, 1, control);
  const Answer alone = solve_alone(problem, {.on_progress = [](const std::string&) {}}, true, solver).at(0);
  CHECK(test::margin_after(problem.position, alone.line) == test::kHardMargin);

  Plan plan(problem, {});
  test::Cluster cluster(plan, 16, 4, test::Cluster::Clock::nodes);
  const double nodes_in_a_row = cluster.run();
  const Answer shared = plan.answers().at(0);
  CHECK((shared.lower == test::kHardMargin && shared.upper == test::kHardMargin));
  CHECK(test::margin_after(problem.position, shared.line) == test::kHardMargin);
  CHECK(cluster.nodes() < 2 * alone.nodes);
  CHECK(nodes_in_a_row < 0.6 * static_cast<double>(alone.nodes));
}

TEST_CASE("A job that has become needless ends long before its slice, and splits nothing") {
  constexpr std::uint64_t kNodesSoFar = 1'000'000'000'000;
  Random random(5);
  const Position opening = test::random_game(reversi_rules(), random, 24).position();
  Plan plan({1, reversi_rules(), opening}, {});
  plan.take({.subject = {opening}, .nodes = kNodesSoFar});
  const Control control;
  Solver solver(4, 1, control);
  const Job job{Job::Kind::probe, 0, {opening, 1}};
  const Result result = JobRunner(plan, solver).run(job, 1, solver.after({}), [] { return false; }).at(0);
  CHECK((result.kind == Result::Kind::bounds && !result.subject.bounds.settle(1)));
  CHECK(result.nodes < plan.slice_for(1) / 20);
}

TEST_CASE("A bound that is out of reach does not hold up the other, which the likely move proves") {
  const Position root = reversi_rules()->parse_position(test::kHardPosition);
  const Move best = Move::at(parse_square("a8").value());
  Plan plan({1, reversi_rules(), root}, {});
  plan.take({.kind = Result::Kind::guess,
             .subject = {root, 1, {test::kHardMargin, test::kHardMargin}},
             .moves = {best}});
  plan.take({.subject = {root, kProofPass, {.upper = test::kHardMargin + 2}}});
  const Control control;
  Solver solver(4, 1, control);
  plan.take(JobRunner(plan, solver).narrow(solver.after({.nodes = 2'000'000})).at(0));
  const Answer answer = plan.answers().at(0);
  CHECK(answer.upper == test::kHardMargin + 2);
  CHECK(answer.lower > -30);
  CHECK(answer.line.at(0) == best);
}

TEST_CASE("A solve that is stopped before it has proved anything still gives bounds") {
  const Problem problem{1, reversi_rules(), reversi_rules()->parse_position(test::kHardPosition)};
  Control control;
  control.stop();
  Solver solver(4, 1, control);
  const Answer answer = solve_alone(problem, {.on_progress = [](const std::string&) {}}, false, solver).at(0);
  CHECK((answer.lower <= test::kHardMargin && test::kHardMargin <= answer.upper));
  CHECK(answer.upper - answer.lower < kSquares);
  CHECK(solver.is_stopped());
}

TEST_CASE("A result's line reads back as it was, and not at all if any byte of it is changed or missing") {
  const Finding finding{{0xff00, 0x1}, 2, {-6, 12, Move::at(20)}};
  const std::string line =
      line_of({7, 3, Result::Kind::split, {{0xf, 0xf0}}, {Move::at(63), Move::pass()}, {finding}, 99, 1.5});
  const std::string_view text = trim(line);
  CHECK(line_of(parse_result(text).value()) == line);
  CHECK(parse_result(text).value().subject.pass == kProofPass);
  for (std::size_t i = 0; i < text.size(); ++i) {
    std::string changed(text);
    changed[i] = changed[i] == '1' ? '2' : '1';
    CHECK((!parse_result(changed) && !parse_result(text.substr(0, i))));
  }
}

}  // namespace
}  // namespace cornerstone::solve

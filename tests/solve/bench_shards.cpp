// Works out how a cluster would do on one Reversi position, from the measured times of its jobs.
#include <fmt/format.h>

#include <algorithm>
#include <cstdio>
#include <exception>
#include <string>

#include "games/reversi/module.h"
#include "solve/alone.h"
#include "solve/cluster.h"

namespace cornerstone::test {
namespace {

// The one process gets a large table, so that shards gain nothing merely by having more memory between them.
constexpr int kMegabytesAlone = 1024;
constexpr int kMegabytesOfShard = 64, kMegabytesInAll = 4096;

struct Cost {
  double nodes;
  double seconds;
};

Cost solve_in_one_process(const solve::Problem& problem) {
  const Control control;
  solve::Solver solver(kMegabytesAlone, 1, control);
  const double began = process_cpu_seconds();
  const solve::Answer answer =
      solve_alone(problem, {.on_progress = [](const std::string&) {}}, false, solver).front();
  const Cost cost{static_cast<double>(answer.nodes), process_cpu_seconds() - began};
  fmt::print("alone margin {:+} nodes {} seconds {:.2f}\n", answer.lower, answer.nodes, cost.seconds);
  std::fflush(stdout);
  return cost;
}

void solve_on_cluster(const solve::Problem& problem, int shards, const Cost& alone) {
  solve::Plan plan(problem, {});
  Cluster cluster(plan, shards, std::clamp(kMegabytesInAll / shards, 1, kMegabytesOfShard),
                  Cluster::Clock::cpu_seconds);
  const double seconds = cluster.run();
  fmt::print(
      "shards {} margin {:+} nodes {} ({:.2f} times) jobs {} megabytes {:.1f} seconds {:.2f} speed-up "
      "{:.1f}\n",
      shards, plan.answers().front().lower, cluster.nodes(),
      static_cast<double>(cluster.nodes()) / alone.nodes, cluster.jobs(),
      static_cast<double>(cluster.journal_bytes()) / 1e6, seconds, alone.seconds / seconds);
  std::fflush(stdout);
}

}  // namespace
}  // namespace cornerstone::test

int main(int argc, char** argv) try {
  using namespace cornerstone;
  if (argc < 3) {
    std::fputs("usage: bench-shards 'SQUARES SIDE' SHARDS...\n", stderr);
    return 2;
  }
  const RulesPtr rules = make_rules(reversi::kKind);
  const solve::Problem problem{1, rules, rules->parse_position(argv[1])};
  const test::Cost alone = test::solve_in_one_process(problem);
  for (int i = 2; i < argc; ++i)
    test::solve_on_cluster(problem, static_cast<int>(integer_in_range("SHARDS", argv[i], 1, 4096)), alone);
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}

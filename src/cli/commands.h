// Each of these adds one subcommand: its flags, and a callback that owns their values and does the work.
// CLI11 reads the values in the order in which the flags are added, whatever their order in the call.
#pragma once

#include <CLI/CLI.hpp>

namespace cornerstone::cli {

// The protocol loop, which runs when no subcommand is named.
void add_loop(CLI::App& app);

void add_analyze(CLI::App& app);
void add_bench(CLI::App& app);
void add_book(CLI::App& app);
void add_check(CLI::App& app);
void add_convert(CLI::App& app);
void add_distil(CLI::App& app);
void add_explore(CLI::App& app);
void add_fit(CLI::App& app);
void add_label(CLI::App& app);
void add_match(CLI::App& app);
void add_merge(CLI::App& app);
void add_openings(CLI::App& app);
void add_play(CLI::App& app);
void add_puzzles(CLI::App& app);
void add_replay(CLI::App& app);
void add_solve(CLI::App& app);
void add_train(CLI::App& app);
void add_tune(CLI::App& app);

}  // namespace cornerstone::cli

// The flags that `match` shares with the subcommands around it.
#pragma once

#include <CLI/CLI.hpp>

#include "match/report_output.h"
#include "match/run_request.h"

namespace cornerstone::cli {

// These come before and after a subcommand's own flags.
void add_game_flags(CLI::App& command, RulesPtr& rules);
void add_running_flags(CLI::App& command, match::RunRequest& request);

void add_json_flag(CLI::App& command, match::ReportOutput& report);

}  // namespace cornerstone::cli

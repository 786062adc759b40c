// All that the user asks of a match or a tuning, and the checks that come before its first game.
#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/game_module.h"
#include "match/game_match.h"
#include "match/openings.h"
#include "match/report_output.h"
#include "match/run_options.h"
#include "match/setup.h"
#include "records/warn.h"

namespace cornerstone::match {

struct RunRequest {
  Setup setup{.rules = default_match_rules(default_game())};
  RunOptions options;
  std::optional<std::filesystem::path> openings_file;
  records::FileFormat openings_format;
  OpeningChoice opening_choice;
  ReportOutput report;

  // Throws a bad-argument Error if the parts that a match and a tuning share do not fit together.
  void check() const;
  // For a match: gives what was left out its default, and then checks the setup as well.
  void complete_match(bool is_gauntlet);

  // Opens the openings and describes them in the setup. Throws an Error if they are unfit, or if the run
  // would write over a file that it uses.
  std::unique_ptr<Openings> prepare(const records::Warn& warn,
                                    std::vector<std::filesystem::path> other_inputs = {});
};

}  // namespace cornerstone::match

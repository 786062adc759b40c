#include <memory>
#include <string>

#include "base/files.h"
#include "cli/commands.h"
#include "cli/match_flags.h"
#include "cli/outcome.h"
#include "cli/validators.h"
#include "match/merge_job.h"

namespace cornerstone::cli {

void add_merge(CLI::App& app) {
  CLI::App* merge = app.add_subcommand("merge", "Report the joint result of shards");
  const auto job = std::make_shared<match::MergeJob>();
  merge->add_option("folders", "The shards' --out folder, or that of each")
      ->type_name("DIR")
      ->required()
      ->expected(1, -1)
      ->allow_extra_args()
      ->take_all()
      ->check(read_by([job](const std::string& name) { job->folders.push_back(path_from_text(name)); }));
  merge->add_option("--out", "Also write the whole match's folder here")
      ->type_name("DIR")
      ->check(parsed_into(job->out, path_from_text));
  add_json_flag(*merge, job->report);
  merge->add_flag("--unfinished", job->may_be_unfinished,
                  "Report the games up to the first that is missing, even while they are played");
  merge->callback([job] { match::run_merge(*job, print_now); });
}

}  // namespace cornerstone::cli

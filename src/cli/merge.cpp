#include <filesystem>
#include <memory>
#include <string>
#include <system_error>

#include "base/error.h"
#include "base/files.h"
#include "cli/commands.h"
#include "cli/match_flags.h"
#include "cli/outcome.h"
#include "cli/solve_report.h"
#include "cli/validators.h"
#include "match/merge_job.h"

namespace cornerstone::cli {
namespace {

void merge_any(const match::MergeJob& job, solve::Form form, const CLI::App& command) {
  std::error_code ignored;
  const std::filesystem::path& folder = job.folders.front();
  const bool has_match = std::filesystem::exists(folder / "match.txt", ignored);
  const bool has_solve = std::filesystem::exists(solve::Journal::file_in(folder), ignored);
  const bool has_form = command.count("--to") > 0;
  if (!has_match && !has_solve) {
    throw Error(
        ErrorCode::bad_file,
        quoted_path(folder) + " is not a match's folder or a solve's: it has no match.txt or solve.txt");
  }
  // Where a folder holds both, --to asks for the solve.
  if (has_match && !has_form) return match::run_merge(job, print_now);
  if (!has_solve) throw UsageError("--to is for a folder that solve has made");
  for (const std::string flag : {"--out", "--json"}) {
    if (command.count(flag) > 0) throw UsageError(flag + " is not for a folder of solve; use --to");
  }
  SolveReport report(form);
  solve::merge_folders(job.folders, report.printer());
  report.end();
}

}  // namespace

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
  const auto form = std::make_shared<solve::Form>();
  merge->add_option("--to", "For solve: the form to write on standard output (default: table)")
      ->type_name("table|json|csv")
      ->check(parsed_into(*form, solve::parse_form));
  merge->callback([job, form, merge] { merge_any(*job, *form, *merge); });
}

}  // namespace cornerstone::cli

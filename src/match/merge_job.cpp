#include "match/merge_job.h"

#include "base/files.h"
#include "match/journal.h"
#include "match/json/json_report.h"
#include "match/merge.h"
#include "match/report.h"
#include "match/tune/tuning.h"

namespace cornerstone::match {
namespace {

std::vector<std::filesystem::path> files_used_by(const MergeJob& job) {
  std::vector<std::filesystem::path> folders = job.folders;
  if (job.out) folders.push_back(*job.out);
  std::vector<std::filesystem::path> files;
  for (const std::filesystem::path& folder : folders) {
    for (const std::filesystem::path& file : files_of_match(folder)) files.push_back(file);
  }
  return files;
}

}  // namespace

void run_merge(const MergeJob& job, const std::function<void(std::string_view)>& print) {
  const Shards shards(job.folders);
  if (!job.may_be_unfinished) shards.require_complete();
  if (job.out) make_folder(*job.out);  // the report may go there
  job.report.check(files_used_by(job));
  if (job.out) shards.copy_to(*job.out);
  const Tally& tally = shards.tally();
  if (const std::optional<Spsa>& spsa = shards.spsa()) {
    return job.report.publish(
        tuning_report(tally, *spsa), [&] { return json_report(tally, *spsa); }, print);
  }
  job.report.publish(
      final_report(tally), [&] { return json_report(tally); }, print);
}

}  // namespace cornerstone::match

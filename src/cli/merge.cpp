#include "match/merge.h"

#include "base/files.h"
#include "cli/match_flags.h"
#include "match/journal.h"
#include "match/json/json_report.h"
#include "match/report.h"

namespace cornerstone::cli {
namespace {

class Merge final : public Subcommand {
 public:
  void declare(Arguments& arguments) override {
    arguments
        .value("folders", "DIR", "The --out folder of each shard",
               [this](std::string_view text) { folders_.push_back(path_from_text(text)); })
        .required()
        .repeatable();
    arguments.value("--out", "DIR", "Also write the whole match's folder here",
                    [this](std::string_view text) { out_ = path_from_text(text); });
    report_.declare(arguments);
    arguments.toggle("--unfinished",
                     "Report the games up to the first that is missing, even while they are played",
                     may_be_unfinished_);
  }

  int run() override {
    const match::Shards shards(folders_);
    if (!may_be_unfinished_) shards.require_complete();
    if (out_) make_folder(*out_);  // the report may go there
    report_.check(files_in_use());
    if (out_) shards.copy_to(*out_);
    report_.publish(match::final_report(shards.tally()), [&] { return match::json_report(shards.tally()); });
    return kExitSuccess;
  }

 private:
  std::vector<std::filesystem::path> files_in_use() const {
    std::vector<std::filesystem::path> folders = folders_;
    if (out_) folders.push_back(*out_);
    std::vector<std::filesystem::path> files;
    for (const std::filesystem::path& folder : folders) {
      for (const std::filesystem::path& file : match::files_of_match(folder)) files.push_back(file);
    }
    return files;
  }

  std::vector<std::filesystem::path> folders_;
  OptionalPath out_;
  ReportFlags report_;
  bool may_be_unfinished_ = false;
};

const Registration<Merge> kMerge("merge", "Join the shards of a match or a tournament into one result");

}  // namespace
}  // namespace cornerstone::cli

#include "match/merge.h"

#include <cstdio>

#include "base/files.h"
#include "cli/subcommand.h"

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
  }

  int run() override {
    std::fputs(match::merge_shards(folders_, out_).c_str(), stdout);
    return kExitSuccess;
  }

 private:
  std::vector<std::filesystem::path> folders_;
  std::optional<std::filesystem::path> out_;
};

const Registration<Merge> kMerge("merge", "Join the shards of a match into one result");

}  // namespace
}  // namespace cornerstone::cli

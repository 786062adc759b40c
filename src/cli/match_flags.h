// The flags that `match`, `tune` and `merge` share.
#pragma once

#include <filesystem>
#include <functional>
#include <span>

#include "cli/subcommand.h"
#include "match/openings.h"
#include "match/run_options.h"
#include "match/setup.h"

namespace cornerstone::cli {

using OptionalPath = std::optional<std::filesystem::path>;

std::function<void(std::string_view)> path_into(OptionalPath& path);

// --json.
class ReportFlags {
 public:
  void declare(Arguments& arguments);
  // Throws an Error if the file cannot be written, or is one of those in use.
  void check(std::span<const std::filesystem::path> files_in_use) const;
  void publish(const std::string& text, const std::function<std::string()>& make_json) const;

 private:
  bool is_for_stdout() const { return json_ == "-"; }

  OptionalPath json_;
};

struct MatchFlags {
  MatchFlags();

  // These come before and after a subcommand's own flags.
  void declare_game(Arguments& arguments);
  void declare_running(Arguments& arguments);

  // Refuses what is wrong with the flags together, and with the files that the run would write.
  // Then it opens the openings, and describes them in the setup.
  std::unique_ptr<match::Openings> prepare(std::vector<std::filesystem::path> other_inputs = {});

  match::Setup setup;
  match::RunOptions options;
  OptionalPath openings_file;
  match::OpeningChoice opening_choice;
  ReportFlags report;
};

}  // namespace cornerstone::cli

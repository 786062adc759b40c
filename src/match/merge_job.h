// The work of `merge`: it checks the shards and its outputs, and then writes them.
#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string_view>
#include <vector>

#include "match/report_output.h"

namespace cornerstone::match {

struct MergeJob {
  std::vector<std::filesystem::path> folders;  // at least one
  std::optional<std::filesystem::path> out;    // for the whole match's folder
  ReportOutput report;
  bool may_be_unfinished = false;
};

// Throws an Error.
void run_merge(const MergeJob& job, const std::function<void(std::string_view)>& print);

}  // namespace cornerstone::match

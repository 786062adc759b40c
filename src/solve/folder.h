// Solving in a folder, which lets a run resume and shards work together. A failure is a bad-file Error.
#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <span>

#include "base/shard.h"
#include "solve/alone.h"
#include "solve/journal.h"

namespace cornerstone::solve {

using OnAnswers = std::function<void(const Problem&, const Question&, std::span<const Answer>)>;

// Works until every problem is solved or has had its allowance. A run that is no shard tells of all problems,
// in order. A shard tells of those that it finishes, or leaves unfinished.
void solve_in_folder(const std::filesystem::path& folder, std::vector<Problem> problems,
                     const std::optional<Shard>& shard, const Settings& settings, Solver& solver,
                     const OnAnswers& on_answers);

// Tells of all problems, as far as the folders have come between them.
void merge_folders(std::span<const std::filesystem::path> folders, const OnAnswers& on_answers);

}  // namespace cornerstone::solve

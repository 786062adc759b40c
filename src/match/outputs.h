// Checks on the files that a run will write, made before it plays. A failure is a bad-file Error.
#pragma once

#include <filesystem>
#include <span>

namespace cornerstone::match {

// Refuses a path that is one of the others by any name, whether or not they exist yet.
void require_distinct(const std::filesystem::path& output, std::span<const std::filesystem::path> others);

// Refuses a path that cannot be written, or whose file holds games or a match's setup. It changes nothing.
void require_fit_for_report(const std::filesystem::path& path);

}  // namespace cornerstone::match

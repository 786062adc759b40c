// Joins the folders of a match's shards.
#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string>

namespace cornerstone::match {

// Returns the report that one run would have given, and makes `out` that run's folder. Throws an Error,
// before writing anything, if the folders are of different matches or a game is missing.
std::string merge_shards(std::span<const std::filesystem::path> folders,
                         const std::optional<std::filesystem::path>& out);

}  // namespace cornerstone::match

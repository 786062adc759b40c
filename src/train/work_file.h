// A finished piece of training work on disk: versioned, checksummed, and written whole or not at all.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "core/weights.h"

namespace cornerstone::train {

struct Work {
  std::string payload;
  double cpu_seconds = 0;
};

// `recipe` identifies the run, so that the pieces of two runs cannot be mixed. Both throw a bad-file Error.
void write_work(const std::filesystem::path& path, std::uint64_t recipe, const Work& work);
// `other_run` is what to say of a file with another recipe.
Work read_work(
    const std::filesystem::path& path, std::uint64_t recipe,
    std::string_view other_run = "belongs to a run with another game, seed or effort; choose another --out");

// Throws a bad-file Error rather than replace a file that holds anything else.
void write_new_weights(const std::filesystem::path& path, const Weights& weights);

}  // namespace cornerstone::train

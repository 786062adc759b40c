// A finished piece of training work on disk: versioned, checksummed, and written whole or not at all.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>

namespace cornerstone::train {

struct Work {
  std::string net;    // its name; empty from a file of version 1
  std::uint64_t run;  // a hash of the settings that made it
  double cpu_seconds;
  std::string payload;
};

// Both throw a bad-file Error.
void write_work(const std::filesystem::path& path, const Work& work);
Work read_work(const std::filesystem::path& path);

}  // namespace cornerstone::train

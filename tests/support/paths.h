// Where tests find things, and where they may write.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace cornerstone::test {

std::filesystem::path source_dir();
std::filesystem::path binary_dir();
std::string program();

// A file of public sample data kept beside the checkout. Where it is absent, the case is skipped.
std::optional<std::filesystem::path> sample_file(std::string_view name);

// A new folder, removed with all that it holds.
class ScratchFolder {
 public:
  ScratchFolder();
  ~ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;

  std::string path(std::string_view name = {}) const;
  // Returns the file's path.
  std::string write(std::string_view name, std::string_view content) const;
  std::string read(std::string_view name) const;

 private:
  std::filesystem::path root_;
};

}  // namespace cornerstone::test

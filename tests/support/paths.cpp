#include "support/paths.h"

#include <cstdlib>
#include <stdexcept>

#include "base/files.h"
#include "support/skip.h"

namespace cornerstone::test {

namespace fs = std::filesystem;

fs::path source_dir() { return CORNERSTONE_SOURCE_DIR; }
fs::path binary_dir() { return CORNERSTONE_BINARY_DIR; }
std::string program() { return text_of(binary_dir() / "cornerstone"); }

std::optional<fs::path> sample_file(std::string_view name) {
  const fs::path path = source_dir().parent_path() / "shared" / "data" / name;
  if (fs::exists(path)) return path;
  skip("the sample file " + std::string(name) + " is absent");
  return std::nullopt;
}

ScratchFolder::ScratchFolder() {
  std::string pattern = (fs::temp_directory_path() / "cornerstone-test-XXXXXX").string();
  if (mkdtemp(pattern.data()) == nullptr) throw std::runtime_error("cannot make " + pattern);
  root_ = pattern;
}

ScratchFolder::~ScratchFolder() {
  std::error_code ignored;
  fs::remove_all(root_, ignored);
}

std::string ScratchFolder::path(std::string_view name) const {
  return text_of(name.empty() ? root_ : root_ / path_from_text(name));
}

std::string ScratchFolder::write(std::string_view name, std::string_view content) const {
  const fs::path file = path_from_text(path(name));
  fs::create_directories(file.parent_path());
  std::ofstream(file, std::ios::binary) << content;
  return path(name);
}

std::string ScratchFolder::read(std::string_view name) const {
  return read_file(path_from_text(path(name)), std::size_t{1} << 30);
}

}  // namespace cornerstone::test

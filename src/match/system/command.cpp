#include "match/system/command.h"

#include <unistd.h>

#include <cstdlib>

#include "base/error.h"
#include "base/files.h"
#include "base/text.h"

namespace cornerstone::match {
namespace {

namespace fs = std::filesystem;

fs::path own_program() {
  std::error_code problem;
  fs::path path = fs::read_symlink("/proc/self/exe", problem);
  if (problem) throw Error(ErrorCode::bad_file, "cannot find this program's own file; give its path");
  return path;
}

fs::path on_search_path(const std::string& name) {
  const char* const folders = std::getenv("PATH");
  for (const std::string_view folder : split(folders != nullptr ? folders : "", ':')) {
    const fs::path path = path_from_text(folder) / path_from_text(name);
    std::error_code ignored;
    if (fs::is_regular_file(path, ignored) && access(path.c_str(), X_OK) == 0) return fs::absolute(path);
  }
  throw Error(ErrorCode::bad_file,
              in_quotes(name) + " is not on PATH; give its path, such as ./" + printable(name));
}

}  // namespace

fs::path locate(const Command& command) {
  const fs::path folder = path_from_text(command.folder), program = path_from_text(command.program);
  std::error_code ignored;
  if (!folder.empty() && !fs::is_directory(folder, ignored)) {
    throw Error(ErrorCode::bad_file, "'" + printable(command.folder) + "' is not a folder");
  }
  if (program.empty()) return own_program();
  if (!folder.empty() && fs::is_regular_file(folder / program, ignored))
    return fs::absolute(folder / program);
  return program.has_parent_path() ? fs::absolute(program) : on_search_path(command.program);
}

}  // namespace cornerstone::match

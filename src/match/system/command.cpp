#include "match/system/command.h"

#include "base/files.h"
#include "base/system.h"
#include "base/text.h"

namespace cornerstone::match {
namespace {

namespace fs = std::filesystem;

// On Windows, ".exe" may be left out.
fs::path full_name(const fs::path& program) {
  fs::path longer = program;
  longer += ".exe";
  std::error_code ignored;
  return kIsWindows && fs::is_regular_file(longer, ignored) ? longer : program;
}

fs::path on_search_path(const std::string& name) {
  const std::string folders = environment_variable("PATH");
  for (const std::string_view folder : split(folders, kIsWindows ? ';' : ':')) {
    const fs::path path = full_name(path_from_text(folder) / path_from_text(name));
    std::error_code ignored;
    if (fs::is_regular_file(path, ignored) && may_execute(path)) return fs::absolute(path);
  }
  throw Error(ErrorCode::bad_file,
              in_quotes(name) + " is not on PATH; give its path, such as ./" + printable(name));
}

fs::path this_program() {
  const fs::path path = own_program();
  if (path.empty()) throw Error(ErrorCode::bad_file, "cannot find this program's own file; give its path");
  return path.has_parent_path() ? fs::absolute(path) : on_search_path(text_of(path));
}

}  // namespace

fs::path locate(const Command& command) {
  const fs::path folder = path_from_text(command.folder), program = path_from_text(command.program);
  std::error_code ignored;
  if (!folder.empty() && !fs::is_directory(folder, ignored)) {
    throw Error(ErrorCode::bad_file, "'" + printable(command.folder) + "' is not a folder");
  }
  if (program.empty()) return this_program();
  const fs::path in_folder = full_name(folder / program);
  if (!folder.empty() && fs::is_regular_file(in_folder, ignored)) return fs::absolute(in_folder);
  return program.has_parent_path() ? fs::absolute(full_name(program)) : on_search_path(command.program);
}

Error cannot_run(const Command& command, const std::string& cause) {
  const std::string name = command.program.empty() ? text_of(own_program()) : command.program;
  return {ErrorCode::bad_file, "cannot run '" + printable(name) + "': " + cause};
}

}  // namespace cornerstone::match

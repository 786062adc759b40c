#include "protocol/output.h"

#include <cerrno>
#include <cstdio>
#include <string>
#include <system_error>

#include "base/error.h"
#include "base/files.h"
#include "base/text.h"

namespace cornerstone::protocol {

void Output::log_to(const std::filesystem::path& path) {
  log_.open(path, std::ios::binary | std::ios::app);
  if (log_) return;
  const std::string cause = std::generic_category().message(errno);
  throw Error(ErrorCode::bad_file, "cannot write the log " + quoted_path(path) + ": " + cause);
}

// A full disk is no reason to lose a game, so the dialogue goes on.
void Output::log(std::string_view text) {
  if (log_ << text << std::flush) return;
  std::perror("cornerstone: the log ends here, because it cannot be written");
  log_.close();
}

void Output::log_command(std::string_view line) {
  const std::lock_guard lock(mutex_);
  if (log_.is_open()) log("> " + printable(line, "\t") + '\n');
}

void Output::line(std::string_view text) {
  const std::string whole = std::string(text) + '\n';
  const std::lock_guard lock(mutex_);
  if (log_.is_open()) log(whole);
  sink_(whole);
}

}  // namespace cornerstone::protocol

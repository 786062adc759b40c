#include "review/page_file.h"

#include "base/error.h"
#include "base/files.h"
#include "base/text.h"
#include "records/reader.h"

namespace cornerstone::review {
namespace {

bool may_hold_games(const std::filesystem::path& file) {
  constexpr std::size_t kEnough = 512;
  const std::string start = to_lower(trim(read_start(file, kEnough)));
  // The reader of records would find moves in a page too, and none in an archive of games.
  if (start.starts_with("<!doctype html") || start.starts_with("<html")) return false;
  return start.find('\0') != std::string::npos || records::count_games(file, 1) > 0;
}

}  // namespace

void check_page_file(const std::filesystem::path& page, const std::optional<FileId>& record) {
  if (would_replace(page)) {
    if (regular_file_id(page) == record) {
      throw Error(ErrorCode::bad_argument,
                  "--html names the record itself, which would be lost; give another file");
    }
    if (may_hold_games(page)) {
      throw Error(ErrorCode::bad_argument,
                  "--html names " + quoted_path(page) +
                      ", a game record or other data that would be lost; give another file");
    }
  }
  require_writable(page);
}

}  // namespace cornerstone::review

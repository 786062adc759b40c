#include "base/files_draft.h"

#include <fmt/format.h>

#include <atomic>
#include <mutex>
#include <set>

#include "base/files.h"
#include "base/text.h"

namespace cornerstone {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kDraftPrefix = ".cornerstone-";
constexpr std::string_view kDraftSuffix = ".tmp";

std::string draft_name(std::int64_t process, std::int64_t number) {
  return fmt::format("{}{}-{}{}", kDraftPrefix, process, number, kDraftSuffix);
}

bool is_named_as_draft(const fs::path& file) {
  const std::string stem = text_of(file.stem());
  if (!stem.starts_with(kDraftPrefix)) return false;
  const auto [first, second] = split_once(std::string_view(stem).substr(kDraftPrefix.size()), '-');
  const std::optional<std::int64_t> process = parse_integer(first), number = parse_integer(second);
  return process && number && text_of(file.filename()) == draft_name(*process, *number);
}

void remove_abandoned_drafts(const fs::path& target) {
  // Each folder is listed once, or filling one would take quadratic time.
  static std::mutex mutex;
  static std::set<fs::path> cleared;
  const std::lock_guard lock(mutex);
  const auto [folder, is_new] = cleared.insert(target.has_parent_path() ? target.parent_path() : ".");
  if (!is_new) return;
  std::error_code problem;
  for (fs::directory_iterator entry(*folder, problem), end; !problem && entry != end;
       entry.increment(problem)) {
    if (is_named_as_draft(entry->path())) remove_if_abandoned(entry->path());
  }
}

}  // namespace

Draft::~Draft() {
  std::error_code ignored;
  if (!path_.empty()) fs::remove(path_, ignored);
}

std::error_code Draft::open(const fs::path& target, const fs::path& model) {
  static std::atomic<std::int64_t> drafts;
  remove_abandoned_drafts(target);
  fs::path path;
  std::error_code problem;
  do {
    path = target.parent_path() / draft_name(process_id(), drafts++);
    problem = file_.open_new(path);
  } while (problem == std::errc::file_exists);
  if (problem) return problem;
  target_ = target;
  path_ = path;
  std::error_code ignored;
  if (const fs::file_status old = fs::status(model, ignored); fs::exists(old)) {
    fs::permissions(path_, old.permissions(), ignored);
  }
  return {};
}

// The file stays open until it is renamed, so that it never looks abandoned.
std::error_code Draft::commit() {
  if (const std::error_code problem = file_.flush_to_disk()) return problem;
  if (const std::error_code problem = rename_over(path_, target_)) return problem;
  path_.clear();
  return file_.close();
}

}  // namespace cornerstone

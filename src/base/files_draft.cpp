#include "base/files_draft.h"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <map>
#include <mutex>
#include <vector>

#include "base/files.h"
#include "base/text.h"

namespace cornerstone {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kDraftPrefix = ".cornerstone-";
constexpr std::string_view kDraftSuffix = ".tmp";

std::string draft_name(std::string_view prefix, std::int64_t process, std::int64_t number) {
  return fmt::format("{}{}-{}{}", prefix, process, number, kDraftSuffix);
}

// The process that made the file, if it is named exactly as a draft with this prefix is.
std::optional<std::int64_t> maker_of(const fs::path& file, std::string_view prefix) {
  const std::string stem = text_of(file.stem());
  if (!stem.starts_with(prefix)) return std::nullopt;
  const auto [first, second] = split_once(std::string_view(stem).substr(prefix.size()), '-');
  const std::optional<std::int64_t> process = parse_integer(first), number = parse_integer(second);
  if (!process || !number || text_of(file.filename()) != draft_name(prefix, *process, *number))
    return std::nullopt;
  return process;
}

std::vector<fs::path> temporary_files_in(const fs::path& folder) {
  std::vector<fs::path> files;
  std::error_code problem;
  for (fs::directory_iterator entry(folder, problem), end; !problem && entry != end;
       entry.increment(problem)) {
    if (entry->path().extension() == kDraftSuffix) files.push_back(entry->path());
  }
  return files;
}

void remove_abandoned_drafts(const fs::path& target) {
  // Each folder is listed once, or filling one would take quadratic time.
  static std::mutex mutex;
  static std::map<fs::path, std::vector<fs::path>> suspects;
  const std::lock_guard lock(mutex);
  const auto [folder, is_new] = suspects.try_emplace(target.has_parent_path() ? target.parent_path() : ".");
  if (is_new) folder->second = temporary_files_in(folder->first);

  // Release 1.0 named a draft after its target, and did not lock it.
  const std::string old_prefix = text_of(target.filename()) + '.';
  for (const fs::path& file : folder->second) {
    const std::optional<std::int64_t> old_maker = maker_of(file, old_prefix);
    if (maker_of(file, kDraftPrefix) || (old_maker && !is_running(*old_maker))) remove_if_abandoned(file);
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
    path = target.parent_path() / draft_name(kDraftPrefix, process_id(), drafts++);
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

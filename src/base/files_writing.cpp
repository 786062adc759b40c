#include <fmt/format.h>

#include <array>
#include <cstdio>

#include "base/checksum.h"
#include "base/files.h"
#include "base/files_draft.h"
#include "base/text.h"

namespace cornerstone {
namespace {

namespace fs = std::filesystem;

// Where a write to a name must go.
struct Destination {
  fs::path path;  // behind any symbolic links; it need not exist
  fs::file_status status;
  std::optional<int> descriptor;  // if the process was started with the file open

  bool is_stream() const { return descriptor || (fs::exists(status) && !fs::is_regular_file(status)); }
};

// 3 for /dev/fd/3.
std::optional<int> descriptor_named(const fs::path& path) {
  std::error_code ignored;
  const std::optional<std::int64_t> number = parse_integer(text_of(path.filename()));
  if (!number || !fs::equivalent(path.parent_path(), "/dev/fd", ignored)) return std::nullopt;
  return static_cast<int>(*number);
}

std::optional<int> output_redirected_to(const fs::path& file) {
  const std::optional<FileId> id = regular_file_id(file);
  for (const StandardStream stream : {StandardStream::output, StandardStream::errors}) {
    if (id && id == regular_file_id(stream)) return static_cast<int>(stream);
  }
  return std::nullopt;
}

Destination destination_of(const fs::path& name) {
  constexpr int kMostLinks = 64;
  std::error_code problem;
  Destination to{name, fs::status(name, problem)};
  if (!fs::status_known(to.status)) throw file_error("write", name, cause_of(problem));
  const bool is_regular = fs::is_regular_file(to.status);
  for (int links = 0; links < kMostLinks; ++links) {
    if (const std::optional<int> descriptor = descriptor_named(to.path);
        descriptor && fs::exists(to.status)) {
      // A pipe other than a standard stream is opened anew, so that the wait for it can be limited.
      if (is_regular || *descriptor <= static_cast<int>(StandardStream::errors)) to.descriptor = descriptor;
      return to;
    }
    const fs::path behind = fs::read_symlink(to.path, problem);
    if (problem) break;
    to.path = to.path.parent_path() / behind;
  }
  if (is_regular) to.descriptor = output_redirected_to(to.path);
  return to;
}

// A rename asks only the folder's permission. And root may write anything, but has no more wish than others
// to replace a file that is marked read-only.
bool is_write_protected(const Destination& to) {
  constexpr fs::perms kAnyWriter = fs::perms::owner_write | fs::perms::group_write | fs::perms::others_write;
  return (to.status.permissions() & kAnyWriter) == fs::perms::none || !may_write(to.path);
}

Destination writable_destination_of(const fs::path& name) {
  Destination to = destination_of(name);
  std::error_code ignored;
  if (fs::is_directory(to.status)) throw file_error("write", name, "it is a folder");
  if (to.is_stream()) return to;
  if (fs::exists(to.status) && is_write_protected(to))
    throw file_error("write", name, "it is write-protected");
  if (to.path.has_parent_path() && !fs::is_directory(to.path.parent_path(), ignored)) {
    throw file_error("write", name, "its folder does not exist");
  }
  return to;
}

std::error_code write_through(const fs::path& name, std::optional<int> descriptor, std::string_view content) {
  if (descriptor) std::fflush(stdout);
  OutputFile file;
  std::error_code problem =
      descriptor ? file.open_copy_of(*descriptor) : file.open_empty(name, IdleLimit::in_force());
  if (!problem) problem = file.write(content);
  return problem ? problem : file.close();
}

std::error_code replace(const fs::path& path, std::string_view content) {
  Draft draft;
  std::error_code problem = draft.open(path, path);
  if (!problem) problem = draft.write(content);
  return problem ? problem : draft.commit();
}

std::error_code copy_in_blocks(const fs::path& from, const fs::path& to) {
  InputFile source;
  Draft draft;
  std::array<char, 1 << 16> block;
  std::error_code problem = source.open(from, {});
  if (!problem) problem = draft.open(to, from);
  for (std::size_t size = block.size(); !problem && size > 0;) {
    problem = source.read(block, size);
    if (!problem) problem = draft.write({block.data(), size});
  }
  return problem ? problem : draft.commit();
}

}  // namespace

void make_folder(const fs::path& path) {
  std::error_code problem;
  fs::create_directories(path, problem);
  if (problem)
    throw Error(ErrorCode::bad_file, quoted_path(path) + " cannot be made a folder: " + problem.message());
  problem = Draft().open(path / "probe", {});
  if (problem) throw file_error("write in", path, cause_of(problem));
}

void write_file_atomically(const fs::path& path, std::string_view content) {
  const Destination to = writable_destination_of(path);
  const std::error_code problem =
      to.is_stream() ? write_through(path, to.descriptor, content) : replace(to.path, content);
  if (problem) throw file_error("write", path, cause_of(problem));
}

void require_writable(const fs::path& path) {
  const Destination to = writable_destination_of(path);
  if (to.is_stream()) return;
  if (const std::error_code problem = Draft().open(to.path, to.path))
    throw file_error("write", path, cause_of(problem));
}

bool would_replace(const fs::path& path) {
  const Destination to = destination_of(path);
  std::error_code ignored;
  return fs::exists(to.status) && !to.is_stream() && fs::file_size(to.path, ignored) != 0;
}

std::optional<int> descriptor_behind(const fs::path& path) { return destination_of(path).descriptor; }

// The file itself cannot carry the lock, since it is replaced, and may not be there yet.
void with_file_locked(const fs::path& path, const std::function<void()>& update) {
  const Destination to = writable_destination_of(path);
  LockFile lock;
  if (!to.is_stream()) {
    const std::string name =
        fmt::format(".cornerstone-{:016x}.lock", checksum(to_lower(text_of(to.path.filename()))));
    if (const std::error_code problem = lock.take(to.path.parent_path() / name))
      throw file_error("write", path, cause_of(problem));
  }
  update();
}

fs::path back_up(const fs::path& path) {
  const fs::path original = destination_of(path).path;
  fs::path copy;
  std::error_code ignored;
  for (int number = 1; copy.empty() || fs::exists(fs::symlink_status(copy, ignored)); ++number) {
    copy = original;
    copy += ".backup-" + std::to_string(number);
  }
  if (const std::error_code problem = copy_in_blocks(original, copy))
    throw file_error("back up", path, cause_of(problem));
  return copy;
}

}  // namespace cornerstone

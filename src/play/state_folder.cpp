#include "play/state_folder.h"

#include <algorithm>

#include "base/error.h"
#include "base/files.h"
#include "coach/phrases.h"

namespace cornerstone::play {
namespace {

namespace fs = std::filesystem;
using namespace coach::phrases;

constexpr std::size_t kMaxSaveBytes = 32 << 20;  // room for the longest game
constexpr std::size_t kMaxListBytes = 1 << 30;

// Found without parsing the rest, whose form a newer version may have changed.
std::optional<std::int64_t> version_in(std::string_view text) {
  const std::size_t name = text.find(kVersionName);
  if (name == std::string_view::npos) return std::nullopt;
  text.remove_prefix(std::min(text.size(), text.find_first_not_of(" \"", name + kVersionName.size())));
  return parse_integer(text.substr(0, text.find_first_not_of("0123456789")));
}

// As the XDG rules ask, each folder that has to be made is for its owner alone.
void make_private_folders(const fs::path& folder, std::error_code& problem) {
  if (fs::is_directory(folder, problem)) return;
  if (folder.has_relative_path() && folder.has_parent_path())
    make_private_folders(folder.parent_path(), problem);
  std::error_code ignored;  // not every file system has permissions
  if (fs::create_directory(folder, problem)) fs::permissions(folder, fs::perms::owner_all, ignored);
}

// Unlike `weakly_canonical`, it also follows a link to a file that is not there yet, as a write does.
fs::path behind_links(fs::path file) {
  constexpr int kMostLinks = 40;
  std::error_code ignored;
  file = fs::absolute(file, ignored);
  for (int links = 0; links < kMostLinks && fs::is_symlink(file, ignored); ++links)
    file = file.parent_path() / fs::read_symlink(file, ignored);
  return fs::weakly_canonical(file, ignored);
}

}  // namespace

void require_intact(bool is_intact) {
  if (!is_intact) throw Error(ErrorCode::bad_file, "the save is damaged");
}

bool StateFolder::has(const std::string& name) const {
  std::error_code ignored;
  return path_ && fs::exists(path_of(name), ignored);
}

bool StateFolder::owns(const fs::path& file) const {
  const fs::path place = behind_links(file);
  if (!path_ || place.empty()) return false;
  std::error_code ignored;
  return fs::equivalent(place.parent_path(), *path_, ignored) ||
         std::ranges::any_of(fs::directory_iterator(*path_, ignored), [&](const fs::path& own) {
           return fs::equivalent(own, place, ignored) || behind_links(own) == place;
         });
}

std::string StateFolder::shown_path(const std::string& name) const {
  return printable(text_of(path_of(name)));
}

std::string StateFolder::unused_name(const std::string& before, const std::string& after) const {
  for (int number = 1;; ++number) {
    std::string name = before + std::to_string(number) + after;
    if (!has(name)) return name;
  }
}

void StateFolder::load(const std::string& name, int newest_version,
                       const std::function<void(std::string_view)>& parse) {
  if (!has(name)) return;
  try {
    const std::string text = read_file(path_of(name), kMaxSaveBytes);
    const std::optional<std::int64_t> version = version_in(text);
    if (version > newest_version) return set_aside(name, true);
    require_intact(version >= 1);
    parse(text);
  } catch (const Error&) {
    set_aside(name, false);
  }
}

void StateFolder::set_aside(const std::string& name, bool is_newer) {
  const std::string new_name = unused_name(name + (is_newer ? ".newer-" : ".damaged-"));
  std::error_code problem;
  fs::rename(path_of(name), path_of(new_name), problem);
  if (problem) untouchable_.insert(name);
  notes_.add(Tone::warning, notes_.say(is_newer ? kNewer : kDamaged, {shown_path(name)}) + " " +
                                (problem ? notes_.say(kCannotSetAside, {problem.message()})
                                         : notes_.say(kSetAside, {new_name})));
}

bool StateFolder::store(const std::string& name, std::string_view text) {
  return try_writing(name, [&] { write_file_atomically(path_of(name), text); });
}

void StateFolder::add_to(const std::string& name,
                         const std::function<std::string(std::string_view)>& addition) {
  const auto update = [&] {
    std::string text = has(name) ? read_file(path_of(name), kMaxListBytes) : "";
    const std::string more = addition(text);
    if (more.empty()) return;
    if (!text.empty() && !text.ends_with('\n')) text += '\n';
    write_file_atomically(path_of(name), text + more);
  };
  try_writing(name, [&] { with_file_locked(path_of(name), update); });
}

bool StateFolder::try_writing(const std::string& name, const std::function<void()>& write) {
  if (!path_ || untouchable_.contains(name)) return false;
  std::error_code problem;
  make_private_folders(*path_, problem);
  std::string cause = problem.message();
  try {
    if (!problem) {
      write();
      return true;
    }
  } catch (const Error& error) {
    cause = trim(split(error.what(), ':').back());
  }
  notes_.add(Tone::warning, kCannotSave, {shown_path(name), cause});
  return false;
}

}  // namespace cornerstone::play

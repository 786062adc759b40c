// The folder in which `play` keeps its files. No failure here ends a game: it becomes a note to the player.
#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <set>
#include <string>
#include <string_view>

#include "play/notes.h"

namespace cornerstone::play {

// Each of the files states its version after this word.
constexpr std::string_view kVersionName = "SaveVersion";

// Throws a bad-file Error.
void require_intact(bool is_intact);

class StateFolder {
 public:
  // With no path, nothing is kept.
  StateFolder(std::optional<std::filesystem::path> path, Notes& notes)
      : notes_(notes), path_(std::move(path)) {}

  bool has(const std::string& name) const;
  // Whether writing there would touch a file of the folder, by whatever path or link, or add one to it.
  bool owns(const std::filesystem::path& file) const;
  // These three need a path.
  std::filesystem::path path_of(const std::string& name) const { return *path_ / name; }
  std::string shown_path(const std::string& name) const;
  // With the first number between the two that no file has.
  std::string unused_name(const std::string& before, const std::string& after = {}) const;

  // A file that is newer, or for which `parse` throws an Error, is set aside.
  void load(const std::string& name, int newest_version, const std::function<void(std::string_view)>& parse);
  // Returns whether the text is now on disk.
  bool store(const std::string& name, std::string_view text);
  // Adds what `addition` returns when it is shown the file's text. Other windows wait meanwhile.
  void add_to(const std::string& name, const std::function<std::string(std::string_view)>& addition);

 private:
  void set_aside(const std::string& name, bool is_newer);
  bool try_writing(const std::string& name, const std::function<void()>& write);

  Notes& notes_;
  std::optional<std::filesystem::path> path_;
  std::set<std::string> untouchable_;  // bad files that could not be moved
};

}  // namespace cornerstone::play

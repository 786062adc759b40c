// A match's folder. match.txt holds its Setup, and games.pgn its games, each appended as it ends.
// A failure is an Error that names the file.
#pragma once

#include <filesystem>
#include <fstream>
#include <optional>
#include <string>

#include "match/system/locked_file.h"
#include "match/tally.h"

namespace cornerstone::match {

std::array<std::filesystem::path, 2> files_of_match(const std::filesystem::path& folder);

Setup read_setup(const std::filesystem::path& folder);

// Reads a folder's games in flat memory. A last game that was cut short is left out.
class JournalReader {
 public:
  explicit JournalReader(const std::filesystem::path& folder);

  const Setup& setup() const { return setup_; }

  // Empty at the end.
  std::optional<GameSummary> next();
  // Of the game that `next` has just given.
  const std::string& entry() const { return entry_; }
  std::uint64_t end_offset() const { return end_offset_; }

 private:
  Setup setup_;
  std::filesystem::path path_;
  std::ifstream file_;
  std::string entry_;
  std::uint64_t end_offset_ = 0;
  std::uint64_t lines_ = 0;
};

class Journal {
 public:
  // Takes the folder for this match, and adds the games already there to the tally. A folder that is in use,
  // or that holds other games, is refused and left as it is.
  Journal(const std::filesystem::path& folder, const Setup& setup, Tally& tally);

  void append(std::string_view entry) { file_.append(entry); }

 private:
  LockedFile file_;
};

}  // namespace cornerstone::match

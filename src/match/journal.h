// A match's folder. match.txt holds its Setup, and games.pgn its games, each appended as it ends.
// A failure is an Error that names the file.
#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string_view>

#include "base/journal_file.h"
#include "base/shared_folder.h"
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
  std::string_view entry() const { return entry_; }

 private:
  Setup setup_;
  JournalFile games_;
  std::string_view entry_;
};

// A folder belongs to the first shard that comes, which plays only its own games, since it may be one of many
// folders. Once another shard comes it is a joint folder: that of the whole match, in which any shard plays
// any game.
class Journal {
 public:
  // A folder that is in use by a run that is no shard, or that holds other games, is refused and left as it
  // is. The setup, which must outlive the journal, takes on the folder's shard and its engines' paths.
  Journal(const std::filesystem::path& folder, Setup& setup, bool is_shard);

  // Adds the games that are new since the last call, whoever stored them.
  void catch_up(Tally& tally);
  // Since this run began. It can then only append, and must start afresh.
  bool has_become_joint() const { return has_become_joint_; }

  void append(std::string_view entry) { games_.append(entry); }

  bool claim(std::int64_t game) { return shared_.claim(game); }
  void release(std::int64_t game) { shared_.release(game); }

 private:
  // Updates and returns `has_become_joint_`.
  bool look_for_company();

  std::filesystem::path folder_;
  const Setup& setup_;
  SharedFolder shared_;
  JournalFile games_;
  bool has_become_joint_ = false;
};

}  // namespace cornerstone::match

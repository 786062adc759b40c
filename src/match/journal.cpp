#include "match/journal.h"

#include <fmt/format.h>

#include <cerrno>
#include <fstream>

#include "base/error.h"
#include "base/files.h"
#include "match/journal_entry.h"

namespace cornerstone::match {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kSetupFile = "match.txt";
constexpr std::string_view kGamesFile = "games.pgn";

Error error_in(const fs::path& path, std::string_view problem) {
  return {ErrorCode::bad_file, fmt::format("{} {}", quoted_path(path), problem)};
}

constexpr JournalFormat kGamesFormat = {"match", whole_entry_size, is_torn_entry};

std::string setup_text_in(const fs::path& folder) {
  constexpr std::size_t kMaxBytes = 1 << 24;
  std::error_code ignored;
  if (!fs::exists(folder / kSetupFile, ignored))
    throw error_in(folder, fmt::format("is not a match's folder: it has no {}", kSetupFile));
  return read_file(folder / kSetupFile, kMaxBytes);
}

GameSummary summary_of(std::string_view entry, const JournalFile& games, const Setup& setup) {
  try {
    return parse_journal_entry(setup, entry);
  } catch (const Error& error) {
    throw error_in(games.path(), fmt::format("has a game at line {} that cannot be counted: {}", games.line(),
                                             error.what()));
  }
}

// Returns how the stored match differs, if it does.
std::string join_stored(const Setup& stored, Setup& setup, bool is_shard) {
  Setup joined = setup;
  joined.adopt_engines_of(stored, is_shard);
  std::string difference = stored.difference_from(joined);
  if (!difference.empty()) return difference;
  if (stored.shard != joined.shard) {
    if (!is_shard)
      return fmt::format("it is shard {}, not {}", shard_text(stored.shard), shard_text(joined.shard));
    joined.shard = {};
  }
  setup = std::move(joined);
  return {};
}

void enter(const fs::path& folder, const SharedFolder& shared, Setup& setup, bool is_shard, bool is_alone) {
  const auto require_locks_if_joint = [&] {
    if (is_shard && setup.shard == Shard{}) shared.require_locks();
  };
  require_locks_if_joint();
  std::error_code absent;
  const bool has_games = fs::file_size(folder / kGamesFile, absent) != 0 && !absent;
  if (has_games || fs::exists(folder / kSetupFile, absent)) {
    // A match that has no game may be replaced, but no other file of that name.
    const Setup stored = read_setup(folder);
    const std::string difference = join_stored(stored, setup, is_shard);
    if (!difference.empty() && (has_games || !is_alone))
      throw error_in(folder, "holds a different match (" + difference + "); choose another folder");
    if (!is_alone && !stored.has_same_end_as(setup))
      throw error_in(folder, "is being played with another --games or --sprt; wait for those shards to end");
    require_locks_if_joint();
    // So a match can be reported again even on a full disk.
    if (has_games && setup_text_in(folder) == setup.text()) return;
    if (has_games && is_alone) {
      for (JournalReader reader(folder); reader.next();) continue;  // so that a refusal changes nothing
    }
  }
  if (!std::ofstream(folder / kGamesFile, std::ios::app))
    throw file_error("write", folder / kGamesFile, cause_of({errno, std::generic_category()}));
  write_file_atomically(folder / kSetupFile, setup.text());
}

}  // namespace

std::array<fs::path, 2> files_of_match(const fs::path& folder) {
  return {folder / kSetupFile, folder / kGamesFile};
}

Setup read_setup(const fs::path& folder) {
  const std::string text = setup_text_in(folder);
  try {
    return parse_setup(text);
  } catch (const Error& error) {
    throw error_in(folder / kSetupFile, fmt::format("cannot be used: {}", error.what()));
  }
}

JournalReader::JournalReader(const fs::path& folder)
    : setup_(read_setup(folder)), games_(folder / kGamesFile, kGamesFormat) {}

std::optional<GameSummary> JournalReader::next() {
  entry_ = games_.next().value_or("");
  if (entry_.empty()) return std::nullopt;
  return summary_of(entry_, games_, setup_);
}

Journal::Journal(const fs::path& folder, Setup& setup, bool is_shard)
    : folder_(folder),
      setup_(setup),
      shared_(folder, is_shard,
              [&](const SharedFolder& shared, bool is_alone) {
                enter(folder, shared, setup, is_shard, is_alone);
              }),
      games_(folder / kGamesFile, kGamesFormat, &shared_) {}

void Journal::catch_up(Tally& tally) {
  if (has_become_joint_) return;
  try {
    while (const std::optional<std::string_view> entry = games_.next())
      tally.add(summary_of(*entry, games_, setup_));
  } catch (const Error&) {
    if (!look_for_company()) throw;  // or else it was another shard's game
  }
  look_for_company();
}

bool Journal::look_for_company() {
  if (setup_.shard == Shard{}) return false;
  shared_.take_turn([this] { has_become_joint_ = setup_text_in(folder_).ends_with("\nshard 1/1\n"); });
  return has_become_joint_;
}

}  // namespace cornerstone::match

#include "match/journal.h"

#include <fmt/format.h>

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

const fs::path& made(const fs::path& folder) {
  make_folder(folder);
  return folder;
}

// Returns where the last whole game ends.
std::uint64_t resume(const fs::path& folder, const Setup& setup, Tally& tally) {
  JournalReader reader(folder);
  std::string difference = reader.setup().difference_from(setup);
  if (difference.empty() && reader.setup().shard != setup.shard) {
    difference =
        fmt::format("it is shard {}, not {}", shard_text(reader.setup().shard), shard_text(setup.shard));
  }
  if (!difference.empty()) {
    throw error_in(folder, "holds a different match (" + difference + "); choose another folder");
  }
  while (const std::optional<GameSummary> game = reader.next()) tally.add(*game);
  return reader.end_offset();
}

}  // namespace

std::array<fs::path, 2> files_of_match(const fs::path& folder) {
  return {folder / kSetupFile, folder / kGamesFile};
}

Setup read_setup(const fs::path& folder) {
  constexpr std::size_t kMaxBytes = 1 << 24;
  const fs::path path = folder / kSetupFile;
  std::error_code ignored;
  if (!fs::exists(path, ignored))
    throw error_in(folder, fmt::format("is not a match's folder: it has no {}", kSetupFile));
  const std::string text = read_file(path, kMaxBytes);
  try {
    return parse_setup(text);
  } catch (const Error& error) {
    throw error_in(path, fmt::format("cannot be used: {}", error.what()));
  }
}

JournalReader::JournalReader(const fs::path& folder)
    : setup_(read_setup(folder)), path_(folder / kGamesFile), file_(open_for_reading(path_)) {}

std::optional<GameSummary> JournalReader::next() {
  entry_.clear();
  const std::uint64_t first_line = lines_ + 1;
  bool is_in_paragraph = false;
  for (int paragraphs = 0; paragraphs < 2; ++lines_) {
    std::string line;
    if (!std::getline(file_, line) && file_.bad()) throw error_in(path_, "cannot be read");
    entry_.append(line).append("\n");
    if (file_.eof()) {
      if (is_torn_entry(entry_)) return std::nullopt;
      throw error_in(path_, fmt::format("has text from line {} on that no match wrote", first_line));
    }
    const bool is_blank = trim(line).empty();
    if (std::exchange(is_in_paragraph, !is_blank) && is_blank) ++paragraphs;
  }
  end_offset_ += entry_.size();
  try {
    return parse_journal_entry(setup_, entry_);
  } catch (const Error& error) {
    throw error_in(path_,
                   fmt::format("has a game at line {} that cannot be counted: {}", first_line, error.what()));
  }
}

Journal::Journal(const fs::path& folder, const Setup& setup, Tally& tally)
    : file_(made(folder) / kGamesFile) {
  std::error_code ignored;
  if (fs::file_size(folder / kGamesFile, ignored) != 0) {
    file_.truncate(resume(folder, setup, tally));
  } else if (fs::exists(folder / kSetupFile, ignored)) {
    read_setup(folder);  // a match that has no game may be replaced, but no other file of that name
  }
  write_file_atomically(folder / kSetupFile, setup.text());
}

}  // namespace cornerstone::match

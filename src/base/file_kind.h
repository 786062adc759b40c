// What a file holds, as far as its first bytes tell. base/outputs.h decides by this what may be written.
#pragma once

#include <filesystem>
#include <string_view>

namespace cornerstone {

enum class FileKind {
  text,    // of none of the kinds below
  binary,  // likewise
  pgn,
  ggf,
  sgf,
  page,
  transcript,
  junit_report,
  match_setup,
  match_games,
  match_report,
  match_log,
  book,
  net,
  training_data,
  solve_journal,
};

// Throws a bad-file Error if the file cannot be read.
FileKind kind_of_file(const std::filesystem::path& path);

// Such as "an opening book".
std::string_view description_of(FileKind kind);

}  // namespace cornerstone

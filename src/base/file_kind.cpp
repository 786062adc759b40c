#include "base/file_kind.h"

#include <algorithm>
#include <array>
#include <string>

#include "base/files.h"
#include "base/text.h"

namespace cornerstone {
namespace {

// A file is of the kind if it begins with `start`, and the marks come soon after.
struct Signature {
  FileKind kind;
  std::string_view description;
  std::string_view start;
  std::array<std::string_view, 2> marks{};
};

// Each must go on matching what earlier releases wrote.
constexpr std::array<Signature, 12> kSignatures = {{
    {FileKind::book, "an opening book", "Cornerstone book"},
    {FileKind::net, "a net", "Cornerstone net"},
    {FileKind::training_data, "training data", "Cornerstone training"},
    {FileKind::solve_journal, "the work of solve", "cornerstone-solve "},
    {FileKind::match_setup, "a match's setup", "cornerstone-match "},
    {FileKind::match_report,
     "a match's report",
     "{\n  \"format\": ",
     {"\n  \"kind\": ", "\n  \"openings\": "}},
    {FileKind::junit_report, "a report of replay", "<?xml", {"<testsuites name=\"cornerstone replay\""}},
    {FileKind::page, "a review's page", "<!DOCTYPE html>", {"default-src 'none'", "id=\"board\""}},
    {FileKind::transcript, "a log of the protocol", "> "},
    {FileKind::pgn, "games in PGN", "[", {"[Event \""}},
    {FileKind::ggf, "games in GGF", "(;", {"GM[Othello]"}},
    {FileKind::sgf, "games in SGF", "(;"},
}};

bool matches(const Signature& signature, std::string_view text) {
  return text.starts_with(signature.start) &&
         std::ranges::all_of(signature.marks, [&](std::string_view mark) {
           return text.find(mark) != std::string_view::npos;
         });
}

// "0.0125 LABEL > uci"
bool is_match_log(std::string_view text) {
  constexpr std::size_t kDecimals = 4;
  const std::string_view line = split_once(text, '\n').first;
  const auto [seconds, decimals] = split_once(split_once(line, ' ').first, '.');
  return parse_integer(seconds) && decimals.size() == kDecimals && parse_integer(decimals) &&
         (line.find(" > ") != std::string_view::npos || line.find(" < ") != std::string_view::npos);
}

// A copy of a match's games is plain PGN, so this goes by the place.
bool is_in_match_folder(const std::filesystem::path& path) {
  std::error_code ignored;
  const std::filesystem::path real = std::filesystem::canonical(path, ignored);
  return real.filename() == "games.pgn" && std::filesystem::exists(real.parent_path() / "match.txt", ignored);
}

}  // namespace

FileKind kind_of_file(const std::filesystem::path& path) {
  constexpr std::size_t kEnough = 1 << 16;
  const std::string start = read_start(path, kEnough);
  std::string_view text = start;
  if (text.starts_with(kByteOrderMark)) text.remove_prefix(kByteOrderMark.size());
  // These lines make a log into a transcript.
  while (text.starts_with("# flags:") || text.starts_with("# transcript-format:"))
    text = split_once(text, '\n').second;
  while (!text.empty() && is_space(text.front())) text.remove_prefix(1);

  if (is_in_match_folder(path)) return FileKind::match_games;
  for (const Signature& signature : kSignatures) {
    if (matches(signature, text)) return signature.kind;
  }
  if (is_match_log(text)) return FileKind::match_log;
  const bool is_binary = std::ranges::any_of(text, [](unsigned char byte) { return byte < '\a'; });
  return is_binary ? FileKind::binary : FileKind::text;
}

std::string_view description_of(FileKind kind) {
  if (kind == FileKind::match_games) return "a match's games";
  if (kind == FileKind::match_log) return "a match's log";
  const auto known = std::ranges::find(kSignatures, kind, &Signature::kind);
  if (known != kSignatures.end()) return known->description;
  return kind == FileKind::binary ? "binary data" : "other text";
}

}  // namespace cornerstone

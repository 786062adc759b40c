// Runs matches as a user does, and reads what they leave.
#pragma once

#include <algorithm>
#include <thread>

#include "records/reader.h"
#include "support/paths.h"
#include "support/process.h"

namespace cornerstone::test {

using Arguments = std::vector<std::string>;

inline std::string fake_engine() { return (binary_dir() / "tests" / "fake_engine").string(); }

// The spec of the fake engine, with more fields such as ",arg=hang".
inline std::string fake(std::string_view more = {}) { return ("cmd=" + fake_engine()).append(more); }

inline Arguments match_call(const std::string& first, const std::string& second, int games,
                            const Arguments& more) {
  Arguments call = {program(),  "match", "--engine", first,
                    "--engine", second,  "--games",  std::to_string(games)};
  call.insert(call.end(), more.begin(), more.end());
  return call;
}

inline Finished run_match(const std::string& first, const std::string& second, int games,
                          const Arguments& more = {}) {
  return run(match_call(first, second, games, more));
}

// What follows a report's keyword.
inline std::string figures(const Finished& match, const std::string& keyword) {
  for (const std::string& line : lines_of(match.out)) {
    if (line.starts_with(keyword + ' ')) return line.substr(keyword.size() + 1);
  }
  return "no such line in: " + match.out + match.err;
}

// The report without its times.
inline std::string untimed(const Finished& match) {
  std::string text;
  for (const std::string& line : lines_of(match.out)) text += line.starts_with("cpu") ? "" : line + '\n';
  return text;
}

inline void wait_for_a_game(const std::string& folder) {
  std::error_code absent;
  while (std::filesystem::file_size(folder + "/games.pgn", absent) == 0 || absent) {
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
  }
}

// The games of a match's folder, by number.
inline std::vector<records::Record> games_in(const std::string& folder) {
  std::vector<records::Record> games;
  records::RecordReader reader(folder + "/games.pgn");
  while (const std::optional<records::Entry> entry = reader.next()) {
    if (!entry->record) throw std::runtime_error(entry->problem.text());
    games.push_back(*entry->record);
  }
  std::ranges::sort(games, {},
                    [](const records::Record& game) { return parse_integer(game.tags.get("Round")); });
  return games;
}

}  // namespace cornerstone::test

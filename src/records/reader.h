// Reads the games of a record in any known form, one at a time and in flat memory.
#pragma once

#include <filesystem>
#include <iosfwd>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "records/assumed.h"
#include "records/record.h"

namespace cornerstone::records {

// Why one game could not be read.
struct Problem {
  std::size_t game = 0;  // like the others, counted from 1
  std::size_t line = 0;  // 0 in a file that is not text
  std::size_t move = 0;  // counting both sides, but not passes; 0 if no move is at fault
  std::string cause;

  // "game 3, line 41, move 17: 'a1': it turns no disc; ..."
  std::string text() const;
};

// One game of a file: its record, or else the problem.
struct Entry {
  std::size_t number = 0;
  std::size_t line = 0;  // where it starts
  std::optional<Record> record;
  Problem problem;
};

// README.md gives each form's grammar. An unknown `Assumed::encoding` is a bad-argument Error.
class RecordReader {
 public:
  // Throws a bad-file Error if the file cannot be opened. A base's lists of names are looked for beside it.
  explicit RecordReader(const std::filesystem::path& path, const Assumed& assumed = {});
  // The stream must outlive the reader.
  explicit RecordReader(std::istream& stream, const Assumed& assumed = {});
  static RecordReader of_text(std::string_view text, const Assumed& assumed = {});

  RecordReader(RecordReader&&) noexcept;
  ~RecordReader();

  // Empty at the end. Throws a bad-file Error if the input as a whole cannot be read, or holds no game.
  std::optional<Entry> next();

  // Game `number`, counting from 1. Throws a bad-file Error with its problem, or if there are fewer games.
  Record seek(std::size_t number);

 private:
  struct State;
  explicit RecordReader(std::unique_ptr<State> state);
  std::unique_ptr<State> state_;
};

// These throw like `RecordReader::seek`.
Record read_record(const std::filesystem::path& path, std::size_t number = 1, const Assumed& assumed = {});
Record parse_record(std::string_view text, const Assumed& assumed = {});

// Good and bad games alike, up to `most`. A file that is no record has none.
std::size_t count_games(const std::filesystem::path& path, std::size_t most, const Assumed& assumed = {});

}  // namespace cornerstone::records

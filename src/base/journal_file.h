// A file of results that only grows, an entry at a time. A kill or a full disk can tear its last entry.
// Readers leave that out, and the next writer cuts it off. It is read in flat memory, and a failure is a
// bad-file Error.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "base/error.h"
#include "base/shared_folder.h"

namespace cornerstone {

struct JournalFormat {
  std::string_view writer;  // for messages, such as "match"
  // Of the entry with which the text starts, or 0 if that is not whole.
  std::size_t (*entry_size)(std::string_view text);
  // Whether what follows the last whole entry could be the start of another. Anything else is never cut off.
  bool (*is_torn)(std::string_view text);
};

class JournalFile {
 public:
  // Only with the folder that holds it may the file be written, or followed while other runs write it.
  JournalFile(std::filesystem::path path, const JournalFormat& format, SharedFolder* folder = nullptr);

  // The next entry, this run's own included, which is valid until the next call of either function. Empty at
  // the end, though more may come.
  std::optional<std::string_view> next();
  void append(std::string_view entry);

  const std::filesystem::path& path() const { return path_; }
  // Where the entry that `next` has just given starts.
  std::int64_t line() const { return line_; }

 private:
  // Returns whether it came to the file's end.
  bool read_more();

  std::filesystem::path path_;
  JournalFormat format_;
  SharedFolder* folder_;
  std::string entries_;     // whole ones, from the file
  std::size_t given_ = 0;   // of those bytes
  std::uint64_t read_ = 0;  // where they end in the file
  bool has_torn_end_ = false;
  std::int64_t line_ = 1;
  std::int64_t lines_given_ = 0;
};

}  // namespace cornerstone

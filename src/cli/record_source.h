// The arguments that name a record, for the subcommands that read one.
#pragma once

#include <CLI/CLI.hpp>
#include <optional>
#include <string>

#include "base/files.h"
#include "core/game_module.h"
#include "records/reader.h"

namespace cornerstone::cli {

struct RecordSource {
  std::string file;  // "-" for standard input
  std::optional<GameKind> game;
  std::string settings;
  std::string encoding;

  records::RecordReader open() const;
  // Empty unless the record is a regular file.
  std::optional<FileId> id() const;
  // For a subcommand that prints while it reads, and so would read its own output without end.
  void refuse_output_to_it() const;
};

// The file, --game, --rules and --encoding.
void add_record_flags(CLI::App& command, RecordSource& source);
void add_encoding_flag(CLI::App& command, RecordSource& source);

}  // namespace cornerstone::cli

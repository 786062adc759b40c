// The arguments that name records, for the subcommands that read them.
#pragma once

#include <CLI/CLI.hpp>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "base/files.h"
#include "core/game_module.h"
#include "records/reader.h"

namespace cornerstone::cli {

// --game, --rules and the flags of the format.
struct RecordFlags {
  std::optional<GameKind> game;
  std::string settings;
  records::FileFormat format;
  bool wants_variations = false;

  // Throws a UsageError.
  records::Assumed assumed() const;
  // "-" is standard input.
  records::RecordReader open(const std::string& file) const;
};

struct RecordSource : RecordFlags {
  std::string file;

  records::RecordReader open() const { return RecordFlags::open(file); }
};

struct RecordFiles : RecordFlags {
  std::vector<std::string> names;

  // Hands over each game. It tells of those that cannot be read, or that `take` refuses with a bad-argument
  // Error, and returns whether there was none.
  bool read(const std::string& file, const std::function<void(const records::Record&)>& take) const;
};

// The file, and the RecordFlags.
void add_record_flags(CLI::App& command, RecordSource& source);
// The same for several files, whose option it returns.
CLI::Option* add_record_files(CLI::App& command, RecordFiles& files);
// --encoding, --from and --moves-field.
void add_format_flags(CLI::App& command, records::FileFormat& format);

// --moves, which names a position by the way to it.
void add_moves_flag(CLI::App& command, std::string& moves);
// Reads a list in any notation, a position text or an opening's name. Throws an Error that names the flag.
Game game_after(const std::string& moves, const RulesPtr& rules);

}  // namespace cornerstone::cli

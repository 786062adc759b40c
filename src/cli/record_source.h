// The arguments that name a record, for the subcommands that read one.
#pragma once

#include <iostream>
#include <optional>
#include <string>

#include "base/error.h"
#include "base/files.h"
#include "cli/subcommand.h"
#include "records/reader.h"
#include "records/text/encoding.h"

namespace cornerstone::cli {

inline void declare_encoding(Arguments& arguments, std::string& encoding) {
  arguments.value("--encoding", "NAME",
                  "The encoding of text that declares none, such as Windows-1251 (default: UTF-8)",
                  [&encoding](std::string_view name) {
                    records::check_encoding(name);
                    encoding = name;
                  });
}

inline records::RecordReader open_record(const std::string& file, records::Assumed assumed,
                                         const std::string& encoding) {
  assumed.encoding = encoding;
  assumed.warn = tell;
  if (file == "-") return records::RecordReader(std::cin, assumed);
  return records::RecordReader(path_from_text(file), assumed);
}

// Empty unless the record is a regular file.
inline std::optional<FileId> id_of_record(const std::string& file) {
  return file == "-" ? regular_file_id(StandardStream::input) : regular_file_id(path_from_text(file));
}

// For a subcommand that prints while it reads, and so would read its own output without end.
inline void refuse_output_to_record(const std::string& file) {
  const std::optional<FileId> record = id_of_record(file);
  if (record && record == regular_file_id(StandardStream::output)) {
    throw UsageError("the output goes to the file that is being read; send it to another");
  }
}

class RecordSource {
 public:
  void declare(Arguments& arguments) {
    arguments
        .text("file", "FILE", "Move lists, PGN, GGF, SGF, WTHOR, OBF or boards; - for standard input", file_)
        .required();
    arguments.value("--game", game_names("|"), "The game to assume where the moves could be either's",
                    [this](std::string_view name) { kind_ = parse_game_kind(name); });
    arguments.text("--rules", "SETTINGS", "Settings for records that state none, such as \"12 40off\"",
                   settings_);
    declare_encoding(arguments, encoding_);
  }

  records::RecordReader open() const { return open_record(file_, assumed(), encoding_); }

  const std::string& file() const { return file_; }

 private:
  // Without --game, the settings are those of the first game that has them all.
  records::Assumed assumed() const {
    if (settings_.empty()) return kind_ ? records::Assumed(*kind_) : records::Assumed();
    std::vector<std::string> refusals;
    for (const GameKind kind : all_games()) {
      try {
        if (!kind_ || kind_ == kind) return make_rules(kind, settings_);
      } catch (const Error& error) {
        refusals.emplace_back(error.what());
      }
    }
    throw UsageError("--rules: " + join(refusals, ". "));
  }

  std::string file_;
  std::optional<GameKind> kind_;
  std::string settings_;
  std::string encoding_;
};

}  // namespace cornerstone::cli

#include "cli/record_source.h"

#include <iostream>
#include <vector>

#include "base/error.h"
#include "base/text.h"
#include "cli/outcome.h"
#include "cli/validators.h"

namespace cornerstone::cli {
namespace {

// Without --game, the settings are those of the first game that has them all.
records::Assumed assumed_rules(const RecordSource& source) {
  if (source.settings.empty()) return source.game ? records::Assumed(*source.game) : records::Assumed();
  std::vector<std::string> refusals;
  for (const GameKind kind : all_games()) {
    try {
      if (!source.game || source.game == kind) return make_rules(kind, source.settings);
    } catch (const Error& error) {
      refusals.emplace_back(error.what());
    }
  }
  throw UsageError("--rules: " + join(refusals, ". "));
}

}  // namespace

records::RecordReader RecordSource::open() const {
  records::Assumed assumed = assumed_rules(*this);
  assumed.encoding = encoding;
  assumed.warn = tell;
  if (file == "-") return records::RecordReader(std::cin, assumed);
  return records::RecordReader(path_from_text(file), assumed);
}

std::optional<FileId> RecordSource::id() const {
  return file == "-" ? regular_file_id(StandardStream::input) : regular_file_id(path_from_text(file));
}

void RecordSource::refuse_output_to_it() const {
  const std::optional<FileId> record = id();
  if (record && record == regular_file_id(StandardStream::output))
    throw UsageError("the output goes to the file that is being read; send it to another");
}

void add_record_flags(CLI::App& command, RecordSource& source) {
  command
      .add_option("file", source.file,
                  "Move lists, tables, JSON, PGN, GGF, SGF, WTHOR, OBF or boards; - for standard input")
      ->type_name("FILE")
      ->required();
  command.add_option("--game", "The game to assume where the moves could be either's")
      ->type_name(game_names("|"))
      ->check(parsed_into(source.game, parse_game_kind));
  command
      .add_option("--rules", source.settings, "Settings for records that state none, such as \"12 40off\"")
      ->type_name("SETTINGS");
  add_encoding_flag(command, source);
}

void add_encoding_flag(CLI::App& command, RecordSource& source) {
  command
      .add_option("--encoding", source.encoding,
                  "The encoding of text that declares none, such as Windows-1251 (default: UTF-8)")
      ->type_name("NAME")
      ->check(known_encoding());
}

}  // namespace cornerstone::cli

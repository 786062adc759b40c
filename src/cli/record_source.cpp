#include "cli/record_source.h"

#include <iostream>
#include <vector>

#include "base/error.h"
#include "base/text.h"
#include "book/names.h"
#include "cli/outcome.h"
#include "cli/validators.h"

namespace cornerstone::cli {
namespace {

// Without --game, the settings are those of the first game that has them all.
records::Assumed assumed_rules(const RecordFlags& source) {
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

constexpr const char* kRecordForms =
    "Move lists, tables, JSON, PGN, GGF, SGF, WTHOR, OBF or boards; - for standard input";

void add_assumptions(CLI::App& command, RecordFlags& flags) {
  command.add_option("--game", "The game to assume where the moves could be either's")
      ->type_name(game_names("|"))
      ->check(parsed_into(flags.game, parse_game_kind));
  command.add_option("--rules", flags.settings, "Settings for records that state none, such as \"12 40off\"")
      ->type_name("SETTINGS");
  add_format_flags(command, flags.format);
}

}  // namespace

records::Assumed RecordFlags::assumed() const {
  records::Assumed assumed = assumed_rules(*this);
  assumed.set_format(format);
  assumed.wants_variations = wants_variations;
  assumed.warn = tell;
  return assumed;
}

records::RecordReader RecordFlags::open(const std::string& file) const {
  if (file == "-") return records::RecordReader(std::cin, assumed());
  return records::RecordReader(path_from_text(file), assumed());
}

bool RecordFiles::read(const std::string& file,
                       const std::function<void(const records::Record&)>& take) const {
  records::RecordReader reader = open(file);
  bool is_all_taken = true;
  const auto complain = [&](const records::Problem& problem) {
    tell(file + ": " + problem.text());
    is_all_taken = false;
  };
  while (const std::optional<records::Entry> entry = reader.next()) {
    try {
      entry->record ? take(*entry->record) : complain(entry->problem);
    } catch (const Error& error) {
      if (error.code() != ErrorCode::bad_argument) throw;
      complain({entry->number, entry->line, 0, error.what()});
    }
  }
  return is_all_taken;
}

void add_record_flags(CLI::App& command, RecordSource& source) {
  command.add_option("file", source.file, kRecordForms)->type_name("FILE")->required();
  add_assumptions(command, source);
}

CLI::Option* add_record_files(CLI::App& command, RecordFiles& files) {
  CLI::Option* const option = command.add_option("files", files.names, kRecordForms)->type_name("FILE");
  add_assumptions(command, files);
  return option;
}

void add_format_flags(CLI::App& command, records::FileFormat& format) {
  command.add_option("--from", "The form of the records (default: as their text shows)")
      ->type_name(records::kFormNames)
      ->check(parsed_into(format.form, records::form_named));
  command.add_option("--moves-field", format.moves_field, "The column or the JSON key that holds the moves")
      ->type_name("NAME");
  command
      .add_option("--encoding", format.encoding,
                  "Their encoding, such as Windows-1251 (default: what the file declares, or UTF-8)")
      ->type_name("NAME")
      ->check(known_encoding());
}

void add_moves_flag(CLI::App& command, std::string& moves) {
  command
      .add_option("--moves", moves,
                  "The moves that lead to the position, or an opening's name (default: the start)")
      ->type_name("LIST");
}

Game game_after(const std::string& moves, const RulesPtr& rules) {
  if (trim(moves).empty()) return Game(rules);
  try {
    const std::optional<Game> named = book::opening_named(moves);
    Game game = named ? *named : records::parse_record(moves, rules).game;
    if (game.kind() == rules->kind()) return game;
    throw Error(ErrorCode::bad_position, "they are moves of " + capitalised_name(game.kind()) + ", not of " +
                                             capitalised_name(rules->kind()));
  } catch (const Error& error) {
    throw Error(ErrorCode::bad_position, std::string("--moves: ") + error.what());
  }
}

}  // namespace cornerstone::cli

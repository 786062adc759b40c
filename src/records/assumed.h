// What the user has said of a file of records: how to read it, and the rules of games that state none.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

#include "core/game_module.h"
#include "records/warn.h"

namespace cornerstone::records {

// A list holds moves and positions, and so includes OBF. A tree is GGF or SGF.
enum class Form : std::uint8_t { any, list, table, json, pgn, tree, wthor };

constexpr const char* kFormNames = "moves|obf|table|json|pgn|ggf|sgf|wthor";

// Throws a bad-argument Error.
Form form_named(std::string_view name);
// Throws a bad-argument Error if the system has no such encoding.
void check_encoding(std::string_view encoding);

// --encoding, --from and --moves-field. Each may be left to the file.
struct FileFormat {
  std::string encoding;
  Form form = Form::any;
  std::string moves_field;

  bool operator==(const FileFormat&) const = default;
};

struct Assumed : FileFormat {
  Assumed() = default;
  Assumed(RulesPtr given) : rules(std::move(given)) {}
  explicit Assumed(GameKind kind) : rules(make_rules(kind)), has_settings(false) {}

  void set_format(const FileFormat& format) { FileFormat::operator=(format); }

  RulesPtr rules;  // null if nothing was said. Their game is preferred where moves are legal in several.
  bool has_settings = true;       // otherwise only the game was named
  bool wants_variations = false;  // in `Record::variations`; an illegal one brings a warning
  Warn warn;                      // told when text may have been garbled or misread; may be empty
};

}  // namespace cornerstone::records

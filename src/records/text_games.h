// The games of a text file, one at a time.
#pragma once

#include <optional>

#include "records/fields/table.h"
#include "records/json/json_games.h"
#include "records/lists/list_reader.h"

namespace cornerstone::records {

// PGN, GGF, SGF and JSON are known by their first marks, and a table by its header. All else is pasted text.
class TextGames {
 public:
  TextGames(ByteInput& bytes, Decoder decoder, const Assumptions& assumptions);

  // Empty at the end. Sets the line first, so that it is known even if the game is refused.
  std::optional<Record> read(std::size_t& line);

 private:
  Form form_ahead();
  std::optional<Record> read_in(Form form, std::size_t& line);
  Record read_tree();
  void require_form(Form form, std::size_t line) const;

  const Assumptions& assumptions_;
  Decoder decoder_;
  TextInput input_;
  ListLines lines_;
  ListReader lists_;
  std::optional<Table> table_;
  JsonGames json_;
  void (*recover_)(TextInput&) = nullptr;  // after a fault, finds the next game when that is asked for
};

}  // namespace cornerstone::records

// A table with a header and a game in each row, as spreadsheets and data sets write it.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "records/fields/moves_field.h"
#include "records/text/text_input.h"

namespace cornerstone::records {

class Table {
 public:
  using Cells = std::vector<std::string>;

  // The table whose header comes next. Nothing is consumed.
  static std::optional<Table> ahead(TextInput& input, const Assumptions& assumptions);

  // Whether the next line has the table's delimiter, and is not the header of another.
  bool has_row_next(TextInput& input) const;
  // Empty for a row that was never meant to hold a game. Throws an Error, or a ReadFailure for the whole
  // table.
  std::optional<Record> read(TextInput& input);

 private:
  Table(const Assumptions& assumptions, char delimiter, Cells header);

  std::vector<Cells> sample_of(std::string_view text) const;
  bool holds_games(const std::vector<Cells>& rows) const;
  bool is_blank(const Cells& cells) const;
  Fields fields_of(const Cells& cells) const;

  const Assumptions& assumptions_;
  char delimiter_;
  Cells header_;
  Cells names_;  // the header's, each made different from the others
  MovesField moves_field_;
  std::size_t sampled_to_ = 0;  // a line
};

}  // namespace cornerstone::records

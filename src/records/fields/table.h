// A table with a header and a game in each row, as spreadsheets and data sets write it.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "records/fields/fields.h"
#include "records/text/text_input.h"

namespace cornerstone::records {

class Table {
 public:
  // The table whose header comes next. Nothing is consumed.
  static std::optional<Table> ahead(TextInput& input, const Assumptions& assumptions);

  bool has_row_next(TextInput& input) const;
  // Empty for a row that was never meant to hold a game. Throws an Error.
  std::optional<Record> read(TextInput& input, const Assumptions& assumptions) const;

 private:
  bool is_blank(const std::vector<std::string>& cells) const;
  Fields fields_of(const std::vector<std::string>& cells) const;
  bool holds_games(std::string_view rows, const Assumptions& assumptions);

  char delimiter_ = ',';
  std::vector<std::string> header_;
  std::optional<std::size_t> moves_;  // their column
};

}  // namespace cornerstone::records

// The games of the JSON values in a text, one at a time.
#pragma once

#include <deque>

#include "records/fields/moves_field.h"
#include "records/json/json_shapes.h"
#include "records/text/text_input.h"

namespace cornerstone::records {

bool starts_json(TextInput& input);

class JsonGames {
 public:
  explicit JsonGames(const Assumptions& assumptions) : assumptions_(assumptions), moves_field_(assumptions) {}

  // Takes the value that comes next, and while the field of the moves is unsettled, those after it.
  void scan(TextInput& input);
  bool has_more() const { return !rows_.empty(); }
  // Sets the line first. Throws an Error, or a ReadFailure for the whole file.
  Record read(std::size_t& line);

 private:
  struct Row {
    std::size_t line;
    JsonGame game;
    std::string fault;
    bool may_be_title = false;
  };

  void scan_value(TextInput& input);

  const Assumptions& assumptions_;
  MovesField moves_field_;
  std::deque<Row> rows_;
  std::size_t sampled_ = 0;  // how many of the rows could not settle the field
};

}  // namespace cornerstone::records

// One line of a move list, taken apart.
#pragma once

#include <string>
#include <string_view>

#include "records/lists/list_words.h"
#include "records/moves/movetext.h"

namespace cornerstone::records {

struct ListLine {
  bool is_title = true;        // it holds no game: a heading, a count, a remark or nothing
  std::string label;           // as in "Tiger: f5d6c3"
  std::size_t number = 0;      // the move number in front, or 0
  bool starts_midway = false;  // as in "1... d6"
  std::size_t numbers = 0;     // how many move numbers there are
  Movetext moves;
  std::string result;
  std::string name;        // after the moves
  bool has_prose = false;  // that name has several words, and is not marked as a remark
  std::string fault;       // why the line cannot be trusted, if it cannot
  std::string turn;  // a lone move after other text, as in "Player 1: f5", with any remark in parentheses
};

ListLine parse_list_line(std::string_view text, std::size_t line_number);

}  // namespace cornerstone::records

// One line of a move list, or one value of a field: [name] moves [result] [name] [remark].
#pragma once

#include <string>
#include <string_view>

#include "records/moves/movetext.h"

namespace cornerstone::records {

struct ListLine {
  bool has_moves = false;
  std::size_t squares = 0;
  std::string name_before;
  std::size_t number = 0;      // the move number in front, or 0
  bool starts_midway = false;  // as in "1... d6"
  std::size_t numbers = 0;     // how many move numbers there are
  Movetext moves;
  std::string result;
  std::string name_after;
  bool ends_in_comment = false;  // that name is a remark, or is in brackets
  bool is_turn = false;          // one move after a name, as in "Ann plays f5"
  bool is_link = false;          // the moves are those of a link, which is the name
  std::size_t cells = 0;         // how many its moves would fill, if the line may be a row of a table
  bool is_row = false;           // a name is parted from them in the same way
  std::string fault;             // why the line cannot be trusted, if it cannot
  std::string_view doubt;
};

constexpr std::string_view kMovesInTwoFields =
    "the line has moves in two fields; give the file a header, and choose one with --moves-field";

ListLine parse_list_line(std::string_view text, std::size_t line_number = 0);

}  // namespace cornerstone::records

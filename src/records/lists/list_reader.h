// The games of pasted text. A paragraph holds one game a line, or games that are broken over lines.
#pragma once

#include <optional>

#include "records/lists/list_lines.h"

namespace cornerstone::records {

class ListReader {
 public:
  ListReader(ListLines& lines, const Assumptions& assumptions)
      : lines_(lines),
        assumptions_(assumptions),
        sides_([&assumptions](const std::string& warning) { assumptions.warn(warning); }) {}

  // The game that starts at the next of the lines, which must have one. Throws an Error.
  Record read();

 private:
  struct Draft;

  bool goes_on(Draft& draft, const GameLine& next);
  std::optional<bool> goes_on_by_number(Draft& draft, const GameLine& next) const;
  bool goes_on_by_moves(Draft& draft, const GameLine& next);
  bool fits_one_game_better(Draft& draft);
  Record finish(Draft& draft, const std::vector<Caption>& captions);

  ListLines& lines_;
  const Assumptions& assumptions_;
  CaptionSides sides_;
  GameKind last_kind_ = nullptr;
  bool follows_game_ = false;
  bool follows_unlike_game_ = false;  // directly, and under another kind of name
  bool last_game_had_lines_ = false;
  bool has_a_game_a_line_ = false;  // in this paragraph
};

}  // namespace cornerstone::records

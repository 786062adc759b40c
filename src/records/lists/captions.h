// Lines such as "Black: Ann" in pasted text, and the game that each belongs to.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "records/record.h"
#include "records/warn.h"

namespace cornerstone::records {

struct Caption {
  Tag tag;
  std::size_t line;
  std::size_t paragraph;
};

// A caption goes with the game in its paragraph. If there is one on both sides of it, or on neither, it
// stands on the side where that name stands elsewhere in the file.
class CaptionSides {
 public:
  explicit CaptionSides(Warn warn) : warn_(std::move(warn)) {}

  // Takes out the captions of the game above them. The paragraphs are those of the games on each side, if
  // any.
  std::vector<Caption> take_for_game_above(std::vector<Caption>& captions, std::optional<std::size_t> above,
                                           std::optional<std::size_t> below);
  // Warns of any side that the file never showed.
  void finish();

 private:
  struct Habit {
    bool is_below_game = true;
    bool is_shown = false;
    std::size_t relied_on_at = 0;  // a line
  };

  void warn_of(const std::string& name, const Habit& habit) const;

  Warn warn_;
  std::map<std::string, Habit> habits_;
};

}  // namespace cornerstone::records

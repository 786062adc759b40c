// Sorts the lines of pasted text into moves, positions, captions, titles and remarks.
#pragma once

#include <deque>
#include <functional>
#include <optional>
#include <vector>

#include "records/lists/captions.h"
#include "records/lists/list_line.h"
#include "records/lists/positions.h"
#include "records/moves/reading.h"

namespace cornerstone::records {

// A line that holds moves or a position, or that should have.
struct GameLine : ListLine {
  std::size_t line = 0;
  std::size_t bytes = 0;
  std::size_t paragraph = 0;
  bool follows_title = false;     // or a remark
  std::vector<Caption> captions;  // those since the last such line
  std::optional<WrittenPosition> position;
  std::string solutions;
  bool is_whole = false;  // no later line can go on with it
};

class ListLines {
 public:
  // The text ends where `starts_other_form` says so.
  ListLines(TextInput& input, const Assumptions& assumptions, std::function<bool()> starts_other_form)
      : input_(input), assumptions_(assumptions), starts_other_form_(std::move(starts_other_form)) {}

  // The line after so many others. Null if the text ends before it.
  GameLine* peek(std::size_t skipped = 0);
  GameLine take();
  // Those below the last line, once the text has ended.
  std::vector<Caption>& last_captions() { return captions_; }

  // Titles above the first game are expected. Any later one might be a garbled game.
  void expect_no_more_titles() { is_counting_titles_ = true; }
  // Captions that no game has taken count as a title.
  void drop_captions();
  void note_title(std::size_t line);
  void warn_of_titles();

 private:
  // What the lines since the last blank one have shown.
  struct Paragraph {
    bool has_game = false;
    bool is_among_turns = false;
    std::optional<bool> labels_its_moves;
    std::size_t aside = 0;        // a line among its captions that is neither one of them nor a game
    bool lacks_its_game = false;  // that line stands where the moves would
  };

  void end_paragraph();
  bool labels_its_moves();
  void read_line();
  void read_position(const PositionAhead& ahead, GameLine& line);
  bool starts_turns();
  void add_caption(Tag tag, std::size_t line);
  void sort_other_line(std::string_view text, std::size_t line);

  TextInput& input_;
  const Assumptions& assumptions_;
  std::function<bool()> starts_other_form_;
  std::deque<GameLine> lines_;
  std::vector<Caption> captions_;
  std::size_t paragraph_ = 0;
  bool follows_title_ = false;
  Paragraph seen_;
  bool is_counting_titles_ = false;
  std::size_t titles_ = 0;
  std::size_t first_title_ = 0;
};

}  // namespace cornerstone::records

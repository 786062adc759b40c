// Move lists and positions. The hard part is telling where a game ends: a file may hold one game a line, or
// games broken over lines, and only the moves themselves say which.
#pragma once

#include <optional>
#include <span>

#include "records/fields/fields.h"
#include "records/lists/list_line.h"
#include "records/moves/reading.h"
#include "records/reader.h"
#include "records/text/text_input.h"

namespace cornerstone::records {

class ListReader {
 public:
  ListReader(TextInput& input, const Assumptions& assumptions) : input_(input), assumptions_(assumptions) {}

  // The game that starts on this line. Empty if the line is a title, which is then skipped. Throws an Error.
  std::optional<Record> read();

  // Titles above the first game are expected. Later ones are counted, since each might be a garbled game.
  void start_counting_titles() { is_counting_titles_ = true; }
  const SkippedLines& skipped() const { return skipped_; }

 private:
  struct Draft;
  // Lines such as "Black: Ann" that no game has taken yet.
  struct Captions {
    Fields fields;
    std::size_t first_line = 0;
    std::size_t last_line = 0;
  };

  void note_title(std::string_view text, std::size_t line_number);

  std::optional<Record> read_position();
  Record read_game(ListLine&& first, std::size_t line_number, std::span<const Start> starts, bool may_go_on);
  std::optional<ListLine> peek_moves(bool& after_gap, bool wants_moves, bool is_among_turns);
  ListLine parse_next_line(bool is_among_turns);
  bool starts_turns();
  Fields take_captions_below(std::size_t last_line);
  bool continues(Draft& draft, const ListLine& next, bool after_gap);
  bool reads_better_as_one_game(Draft& draft, bool if_in_doubt);
  Progress progress_as_new_game(const ListLine& line) const;

  TextInput& input_;
  const Assumptions& assumptions_;
  SkippedLines skipped_;
  Captions captions_;
  std::optional<ListLine> next_line_;  // parsed, but not consumed
  GameKind last_kind_ = nullptr;
  bool is_counting_titles_ = false;
  bool last_game_had_lines_ = false;
  bool has_a_game_a_line_ = false;  // in the block of lines being read
};

}  // namespace cornerstone::records

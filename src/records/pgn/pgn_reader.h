// PGN: tags, then numbered moves.
#pragma once

#include <string>
#include <vector>

#include "records/moves/reading.h"
#include "records/pgn/tag_scanner.h"

namespace cornerstone::records {

// A game as it is written. No move has been checked.
struct PgnGame {
  struct Variation {
    std::size_t item;  // the comment that holds it
    std::size_t line;
  };

  Tags tags;
  Movetext movetext;
  std::string closing_result;
  std::size_t last_line = 0;
  std::vector<Variation> variations;
};

// After a Fault from this, `skip_rest_of_pgn` finds the next game.
PgnGame scan_pgn(TextInput& input);
void skip_rest_of_pgn(TextInput& input);

// Throws an Error.
Record record_of(PgnGame&& game, const Assumptions& assumptions);
void add_variations(Record& record, const PgnGame& game);

// A list's moves, whose comments in parentheses are its variations.
PgnGame with_variations(Movetext moves, std::size_t line);

}  // namespace cornerstone::records

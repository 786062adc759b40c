// The words and numbers that every form of a review has in common.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "coach/language.h"
#include "coach/status.h"
#include "records/record.h"
#include "review/totals.h"

namespace cornerstone::review {

// The ply, the side, the move, its score, the best move, its score, and the loss.
using Cells = std::array<std::string, 7>;

// One move in words.
struct Row {
  const MoveReview& move;
  Side side;
  Cells cells;
  std::string_view mark;
  std::string sentence;  // on the move that was played
  std::string hint;      // on the best move, unless the one played is sound
  std::string remark;    // what a form that explains only some moves says of this one; may be empty
  bool lost_the_game = false;

  // The sentence and the hint.
  std::string text() const { return hint.empty() ? sentence : sentence + ' ' + hint; }
};

Cells headings(coach::Language language);
// One for each move that was played.
std::vector<Row> rows_of(const Game& game, const Review& review, coach::Language language);
// The best move at the end of an unfinished game, in the place of a move that was not played.
Row row_of_next(const Game& game, const MoveReview& next, coach::Language language);

// With two decimals.
std::string hundredths(double value);
// "+1.50" for an estimate, "+12" for an exact margin, and "#3" for a mate.
std::string score_text(const Score& score);

// "White to move. The best line is ..."
std::string best_line_sentence(Side mover, const Line& line, coach::Language language);

// Who won, and the move that lost. A result that the record states overrules the board. Empty if the game has
// no result.
std::string ending_sentences(const records::Record& record, const Review& review, coach::Language language);

// The side that moves first, then the other.
std::array<Side, 2> sides_in_order(const Game& game);

// Safe to print. Empty if the record has none.
std::string stated_name(const records::Record& record, Side side);
// "Black", or "Name (Black)" if the record has a name.
std::string player_name(const records::Record& record, Side side, coach::Language language);

// The game and its rules, then the opening, the event, the date and the result where they are known.
std::vector<std::string> facts_of(const records::Record& record, coach::Language language);

std::string legend_for(GameKind kind, coach::Language language);
std::string summary_text(const Totals& totals, coach::Language language);

}  // namespace cornerstone::review

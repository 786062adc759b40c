// The words and numbers that the table and the page have in common.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "coach/language.h"
#include "coach/status.h"
#include "records/record.h"
#include "review/review.h"

namespace cornerstone::review {

// The ply, the side, the move, its score, the best move, its score, and the loss.
using Row = std::array<std::string, 7>;

Row heading_row(coach::Language language);
Row row_of(const MoveReview& move, coach::Language language);
// The best move at the end of an unfinished game, in the place of a move that was not played.
Row row_of_next(const Game& game, const Line& next, coach::Language language);

// "?!", "?", "??" or nothing.
std::string_view mark_of(Severity severity);

// "Hint: ..." for a move that is not sound, or else nothing.
std::string hint_text(const MoveReview& move, coach::Language language);

// The side that moves first, then the other.
std::array<Side, 2> sides_in_order(const Game& game);

// "Black", or "Name (Black)" if the record has a name.
std::string player_name(const records::Record& record, Side side, coach::Language language);

// The game and its rules, then the event, the date and the result where they are known.
std::vector<std::string> facts_of(const records::Record& record, coach::Language language);

std::string legend_for(GameKind kind, coach::Language language);
std::string summary_text(const SideSummary& summary, coach::Language language);

}  // namespace cornerstone::review

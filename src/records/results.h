// Results as records write them.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "records/record.h"

namespace cornerstone::records {

// Holds a stated result that is not understood, or is overruled, so that it is not lost.
constexpr std::string_view kOriginalResultTag = "OriginalResult";
constexpr std::string_view kTerminationTag = "Termination";
// Our own word for the ending, where Termination has only the nearest of PGN's.
constexpr std::string_view kTerminationDetailsTag = "TerminationDetails";

// How a game may end off the board.
struct Termination {
  std::string_view name;
  std::string_view pgn;  // the standard's value, if the name is that of an older match record
  std::string_view ggf;  // its mark in RE[]
  std::string_view sgf;
};

// The first with a mark is what that mark means.
inline constexpr Termination kTerminations[] = {{"resignation", "", "r", "R"},
                                                {"time forfeit", "", "t", "T"},
                                                {"agreement", "", "s", ""},
                                                {"forfeit", "", "r", "F"},
                                                {"rules infraction", "", "r", "F"},
                                                {"abandoned", "", "r", "F"},
                                                {"adjudication", "", "", ""},
                                                {"time", "time forfeit", "t", "T"},
                                                {"illegal-move", "rules infraction", "r", "F"},
                                                {"protocol", "rules infraction", "r", "F"},
                                                {"crash", "abandoned", "r", "F"},
                                                {"hang", "abandoned", "r", "F"},
                                                {"adjudicated", "adjudication", "", ""},
                                                {"unfinished", "adjudication", "", ""}};

// It has no name unless the tags give one of those.
Termination termination_of(const Tags& tags);

// Edax writes a loss by this much for a score that it does not have.
constexpr int kNoMargin = 127;

// "1-0", "0-1", "1/2-1/2", "*", or scores such as "34-30". The game says which side comes first.
std::string result_text(const Record& record);
bool is_result_text(std::string_view word);
void declare_result_text(Record& record, std::string_view text);

// A finished board overrules a declared result, unless the game was lost off the board or had a komi.
void let_board_decide(Record& record);

// A margin that `result_text` cannot show, such as a fraction.
std::optional<double> margin_beyond_result_text(const Record& record);

// As short as it can be: "4", "22.87".
std::string number_text(double number);

}  // namespace cornerstone::records

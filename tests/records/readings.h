// What the reader makes of a text, in a form that a test can compare.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "records/reader.h"
#include "records/writer.h"
#include "support/text.h"

namespace cornerstone::test {

// A line for each game: its move list, or "!" and its problem.
inline std::string reading_of(records::RecordReader reader) {
  std::vector<std::string> lines;
  while (const std::optional<records::Entry> entry = reader.next()) {
    lines.push_back(entry->record ? std::string(trim(records::to_move_list(*entry->record)))
                                  : '!' + entry->problem.text());
  }
  return join(lines, "\n");
}

inline std::string reading_of(std::string_view text, const RulesPtr& assumed = nullptr) {
  return reading_of(records::RecordReader::of_text(text, assumed));
}

inline std::string warnings_for(const std::string& text, records::Assumed assumed = {}) {
  std::vector<std::string> warnings;
  assumed.warn = [&](const std::string& warning) { warnings.push_back(warning); };
  reading_of(records::RecordReader::of_text(text, assumed));
  return join(warnings, "\n");
}

// Black must pass after these Reversi moves.
inline const std::string kBeforePass = "d3 c3 b3 b2 f5 a3 a1 c1";
// Black has every disc after these.
inline const std::string kWipeOut = "e6 f4 e3 f6 g5 d6 e7 f5 c5";

inline const std::string kStartCells = std::string(27, '-') + "OX------XO" + std::string(27, '-');

}  // namespace cornerstone::test

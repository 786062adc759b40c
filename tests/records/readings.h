// What the reader makes of a text, in a form that a test can compare.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "records/reader.h"
#include "records/writer.h"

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

// Black must pass after these Reversi moves.
inline const std::string kBeforePass = "d3 c3 b3 b2 f5 a3 a1 c1";
// Black has every disc after these.
inline const std::string kWipeOut = "e6 f4 e3 f6 g5 d6 e7 f5 c5";

inline const std::string kStartCells = std::string(27, '-') + "OX------XO" + std::string(27, '-');

inline std::string replaced(std::string text, std::string_view old_part, std::string_view new_part) {
  for (std::size_t at = text.find(old_part); at != std::string::npos;
       at = text.find(old_part, at + new_part.size())) {
    text.replace(at, old_part.size(), new_part);
  }
  return text;
}

inline std::string repeated(std::string_view text, std::size_t times) {
  std::string all;
  while (times-- > 0) all += text;
  return all;
}

}  // namespace cornerstone::test

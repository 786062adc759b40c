// What is proved of a problem, as text, and beside the margins that its file states.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "solve/problem.h"

namespace cornerstone::solve {

// For the position, or for one of its moves.
struct Answer {
  int lower = -kSquares;
  int upper = kSquares;
  // Its first move reaches `lower`. Empty if the game is over, or no work has been done.
  std::vector<Move> line;
  std::uint64_t nodes = 0;
  double seconds = 0;
};

enum class Form { table, json, csv };

// Throws a bad-argument Error.
Form parse_form(std::string_view name);

// "+4", or "-12..+64".
std::string bounds_text(int lower, int upper);

// These end each line with a newline.
std::string heading_of(Form form);
std::string rows_of(const Problem& problem, const Question& question, std::span<const Answer> answers,
                    Form form);

// Where the stated margins contradict the answers, of which the best is first.
std::vector<std::string> disagreements(const Problem& problem, const Question& question,
                                       std::span<const Answer> answers);

}  // namespace cornerstone::solve

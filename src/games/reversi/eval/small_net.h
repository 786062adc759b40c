// A net in a small file, which is version 4 of the format. Each of its rows is a sum of terms, and each term
// reads only some of the pattern's squares, so that many rows share it. Once unpacked, it is a Net like any
// other.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "games/reversi/eval/net.h"

namespace cornerstone::reversi::small_net {

constexpr std::uint32_t kFormatVersion = 4;
constexpr int kMostTerms = 4;  // in one row
constexpr int kNarrowestTerm = 16;

// A table of terms, which serves one range of the net's rows.
struct Table {
  int first_row;
  int rows;
  int base;         // the range's rows are numbered in this base, with a digit for each square
  unsigned digits;  // those that pick the term, as bits
  int width;        // a term adds only to so many of a row's first values

  int terms() const { return term_for(rows - 1) + 1; }
  // The row counts from the range's first.
  int term_for(int row) const;
};

std::span<const Table> tables();

// A term's values are multiples of one of these. The rarer the term, the coarser it may be.
inline constexpr auto kSteps = std::to_array({0, 1, 2, 3, 4, 6, 8, 11, 16, 22, 32, 45, 64});

struct Terms {
  explicit Terms(const Table& table)
      : steps(table.terms()), multiples(static_cast<std::size_t>(table.terms()) * table.width) {}

  std::vector<std::uint8_t> steps;  // places in `kSteps`
  std::vector<std::int8_t> multiples;
};

// Takes the terms of each table, and a net for all but the rows.
std::string pack(std::vector<Terms> terms, const Net& rest);
// The net must start as zeros. False if the bytes are too many or too few.
bool unpack(Net& net, std::string_view packed);

}  // namespace cornerstone::reversi::small_net

// Makes a book smaller, and keeps the values of the positions that stay.
#pragma once

#include <optional>

#include "book/book.h"

namespace cornerstone::book {

struct Pruning {
  std::optional<int> most_plies;  // from the start of the game
  std::optional<int> most_loss;   // of any one move of a line, against the best there
};

Book pruned(const Book& book, const Pruning& pruning);

}  // namespace cornerstone::book

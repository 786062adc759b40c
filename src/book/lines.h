// A whole book as games, for other programs and for reading.
#pragma once

#include <functional>

#include "book/book.h"
#include "records/record.h"

namespace cornerstone::book {

// Games that between them pass through every position, the best lines first. Each move's comment is its
// value.
void for_each_line(const Book& book, const std::function<void(const records::Record&)>& take);

}  // namespace cornerstone::book

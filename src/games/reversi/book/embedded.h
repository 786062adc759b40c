#pragma once

#include "book/game_book.h"

namespace cornerstone::reversi {

std::span<const book::BuiltInBook> built_in_books();

}  // namespace cornerstone::reversi

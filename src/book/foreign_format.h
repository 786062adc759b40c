// Another program's book file, as a game's module describes it.
#pragma once

#include <functional>
#include <istream>
#include <string_view>

namespace cornerstone::book {

class Book;
struct Node;

using TakeNode = std::function<void(const Node&)>;
using TakeBytes = std::function<void(std::string_view)>;

struct ForeignFormat {
  std::string_view name;         // for `--to`
  std::string_view description;  // such as "a book of Edax"
  std::string_view magic;        // the file's first bytes
  // From just after the magic, for the game's standard rules, in any order. Throws a bad-file Error. Null if
  // the format is only recognised.
  void (*read)(std::istream&, const TakeNode&) = nullptr;
  void (*write)(const Book&, const TakeBytes&) = nullptr;
};

}  // namespace cornerstone::book

// Small books, and the commands that read them.
#pragma once

#include <string>
#include <vector>

#include "book/book_file.h"
#include "book/shelf.h"
#include "core/notation.h"
#include "support/catch.h"
#include "support/games.h"
#include "support/paths.h"
#include "support/process.h"
#include "support/text.h"

namespace cornerstone::test {

// Such as "build FILE --positions 20", with quick searches.
inline Finished run_book(const std::string& words, const std::string& effort = "--nodes 2000") {
  std::vector<std::string> arguments = {"book"};
  const std::string all = words + ' ' + effort;
  for (const std::string_view word : split_words(all)) arguments.emplace_back(word);
  return run_cornerstone(arguments);
}

// Returns its path.
inline std::string built_book(const ScratchFolder& folder, const std::string& name,
                              const std::string& flags) {
  REQUIRE(run_book("build " + folder.path(name) + ' ' + flags).exit_code == 0);
  return folder.path(name);
}

inline std::vector<Line> built_in_lines(const Game& game) {
  return book::Shelf().report(game.rules(), game.position()).lines;
}

inline std::string last_line_after(const std::string& commands) {
  return lines_of(run_cornerstone({"--batch"}, commands + '\n').out).back();
}

}  // namespace cornerstone::test

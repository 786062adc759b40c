// Runs `play` as a user with a state folder of their own.
#pragma once

#include <string>
#include <vector>

#include "core/notation.h"
#include "records/reader.h"
#include "support/catch.h"
#include "support/paths.h"
#include "support/process.h"

namespace cornerstone::test {

struct Player {
  std::vector<std::string> command(std::string_view flags) const {
    std::vector<std::string> words = {
        "env",          "LC_ALL=",   "LC_MESSAGES=", "LC_CTYPE=",
        "LANG=C.UTF-8", "NO_COLOR=", "TERM=xterm",   "XDG_STATE_HOME=" + folder.path()};
    words.insert(words.end(), environment.begin(), environment.end());
    words.insert(words.end(), {program(), "play", "--seed", "1"});
    for (const std::string_view flag : split_words(flags)) words.emplace_back(flag);
    return words;
  }

  // Returns all that was printed.
  std::string plays(std::string_view flags, std::string_view typed = {}) const {
    const Finished finished = run(command(flags), typed);
    CHECK(finished.exit_code == 0);
    CHECK(finished.err.empty());
    return finished.out;
  }

  Game saved(const std::string& name) const {
    return records::parse_record(folder.read("cornerstone/" + name + ".pgn")).game;
  }
  std::string saved_moves(const std::string& name) const { return moves_text(saved(name).moves()); }

  ScratchFolder folder;
  std::vector<std::string> environment;  // NAME=VALUE, or a program to run `play` under
};

}  // namespace cornerstone::test

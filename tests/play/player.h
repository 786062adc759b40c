// Runs `play` as a user with a state folder of their own.
#pragma once

#include <sstream>
#include <string>
#include <vector>

#include "core/notation.h"
#include "play/session.h"
#include "records/reader.h"
#include "support/catch.h"
#include "support/paths.h"
#include "support/process.h"

namespace cornerstone::test {

// From text such as "--players 2 --new".
inline play::Flags play_flags(std::string_view text) {
  play::Flags flags(coach::Language::en);
  flags.seed = 1;
  const std::vector<std::string_view> words = split_words(text);
  for (auto word = words.begin(); word != words.end(); ++word) {
    if (*word == "--new") {
      flags.wants_new_game = true;
      continue;
    }
    const play::Setting* const setting = play::find_setting(word->substr(2));
    ++word;
    REQUIRE((setting != nullptr && word != words.end()));
    flags.give(*setting, *word);
  }
  return flags;
}

struct Player {
  std::vector<std::string> command(std::string_view flags) const {
    std::vector<std::string> words = {"env",          "LANGUAGE=",  "LC_ALL=",
                                      "LC_MESSAGES=", "LC_CTYPE=",  "LANG=C.UTF-8",
                                      "NO_COLOR=",    "TERM=xterm", "XDG_STATE_HOME=" + folder.path()};
    words.insert(words.end(), environment.begin(), environment.end());
    words.insert(words.end(), {program(), "play", "--seed", "1"});
    for (const std::string_view flag : split_words(flags)) words.emplace_back(flag);
    return words;
  }

  // Calls the library, and returns all that was printed.
  std::string plays(std::string_view flags, std::string_view typed = {}) const {
    std::istringstream in{std::string(typed)};
    std::ostringstream out;
    play::run_session(play_flags(flags), {in, out, [this] { return terminal; }}, folder.path("cornerstone"));
    return out.str();
  }

  // The same through the program.
  std::string runs(std::string_view flags, std::string_view typed = {}) const {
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
  play::Terminal terminal;               // for `plays`
  std::vector<std::string> environment;  // for `runs`: NAME=VALUE, or a program to run `play` under
};

}  // namespace cornerstone::test

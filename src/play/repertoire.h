// A player's prepared lines, and how well he knows them.
#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <vector>

#include "core/game.h"
#include "play/state_folder.h"

namespace cornerstone::play {

class Repertoire {
 public:
  // Each game and variation of the file is a line. With no side, the player has the one with fewer
  // alternatives. A game that cannot be read is noted. Throws a bad-file Error if nothing is left to ask.
  Repertoire(const std::filesystem::path& file, std::optional<Side> side, StateFolder& folder, Notes& notes);

  Side side() const { return side_; }
  const std::vector<Game>& lines() const { return lines_; }
  // Empty unless the player has a choice to know here.
  std::vector<Move> answers(const Game& line, std::size_t ply) const;

  // The right answers that the line still needs from that ply on: one for a new position, two after a miss.
  int owed(const Game& line, std::size_t first_ply = 0) const;
  void keep_answer(const Game& line, std::size_t ply, bool is_right);
  // For this run, each position needs one more.
  void ask_all_again();

  int size() const { return static_cast<int>(questions_.size()); }
  int known() const;

 private:
  struct Question {
    std::vector<Move> answers;
    std::string id;  // changes with the answers, so that a changed move is learnt anew
    int owed = 1;
  };
  using Questions = std::map<std::string, Question>;  // by position

  Questions questions_of(Side side) const;
  const Question* find(const Game& line, std::size_t ply) const;
  void load_progress();

  StateFolder& folder_;
  std::vector<Game> lines_;
  Side side_ = Side::white;
  Questions questions_;
};

}  // namespace cornerstone::play

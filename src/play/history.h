// Every finished game, and what the player has to learn from it. Its files are only ever added to.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "play/saved_game.h"
#include "play/state_folder.h"

namespace cornerstone::play {

// What a review found of the player's own moves.
struct Findings {
  std::array<std::int64_t, 3> moves{};   // by Phase
  std::array<std::int64_t, 3> losses{};  // by Phase, in hundredths
  std::vector<std::size_t> mistakes;     // the plies before each that he has not yet solved
};

struct PastGame {
  SavedGame saved;
  std::optional<Findings> findings;
};

// Whether it is one game, ended in the same way.
bool is_same_ending(const SavedGame& a, const SavedGame& b);

class History {
 public:
  // Both must outlive it.
  History(StateFolder& folder, Notes& notes) : folder_(folder), notes_(notes) {}

  // The game must be over. It is kept once, and of a game with several endings only the first is rated.
  void keep(SavedGame saved);
  void keep_findings(const SavedGame& saved, const Findings& findings);
  void keep_solution(const SavedGame& saved, std::size_t ply);

  // Those against the computer, oldest first.
  std::vector<PastGame> games(GameKind kind);
  // Empty if no game has been kept.
  std::string shown_path(GameKind kind) const;
  const StateFolder& folder() const { return folder_; }

 private:
  void add_line(GameKind kind, const std::string& start, const std::string& rest);
  void add_findings(GameKind kind, std::vector<PastGame>& games);

  StateFolder& folder_;
  Notes& notes_;
};

}  // namespace cornerstone::play

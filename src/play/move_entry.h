// Turns what the player types into a move. A man may be chosen first, and his destination given next.
#pragma once

#include <optional>

#include "play/notes.h"

namespace cornerstone::play {

class MoveEntry {
 public:
  // It must outlive this.
  explicit MoveEntry(Notes& notes) : notes_(notes) {}

  // These note what is wrong if they give no move. The game must be unfinished.
  std::optional<Move> read(const Game& game, Words words);
  // The same, but the square of one of the mover's men chooses him.
  std::optional<Move> read_or_choose(const Game& game, Words words);

  std::optional<Square> chosen() const { return chosen_; }
  void forget() { chosen_.reset(); }
  // The chosen man, and where he or a new piece may go.
  Marks marks(const Game& game) const;

 private:
  Notes& notes_;
  std::optional<Square> chosen_;
};

}  // namespace cornerstone::play

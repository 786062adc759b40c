// What an Explorer has counted, as a tree with the engine's values.
#pragma once

#include <string_view>
#include <vector>

#include "book/explorer.h"
#include "book/shelf.h"

namespace cornerstone::book {

// One move. Results and values are for the player, or with none for the side that made it.
struct Branch {
  std::vector<Move> line;  // from the position asked about, ending with the move
  Side mover;
  MoveCount count;
  double share = 0;  // of the games that go on from the position before it
  int value = 0;
  int loss = 0;  // the mover's, against the best move
  bool is_in_book = false;
  bool leaves_book = false;  // the book has moves before it, but not this one
  bool transposes = false;   // to a position whose moves are shown elsewhere
  std::string_view opening;
};

struct OpeningTree {
  std::optional<Side> players_side;
  std::vector<Branch> branches;  // depth first

  // The player's moves that most often leave the book, and that cost him the most over all his games.
  std::vector<const Branch*> exits(std::size_t most) const;
  std::vector<const Branch*> costliest(std::size_t most) const;
  // The lines in which his losses most outnumber his wins. None goes on from another.
  std::vector<const Branch*> most_lost(std::size_t most) const;
};

// One for each side that the player has had. A position outside the books gets a search of so many nodes.
std::vector<OpeningTree> opening_trees(const Explorer& explorer, const Shelf& books, std::uint64_t nodes);

}  // namespace cornerstone::book

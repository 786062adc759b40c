// Makes a book grow. After each call it is whole: every leaf is searched, and every value is backed up.
#pragma once

#include <deque>
#include <filesystem>
#include <set>
#include <span>

#include "base/shard.h"
#include "book/graph.h"
#include "core/game.h"
#include "search/searcher.h"

namespace cornerstone::book {

// Of a game's moves, a book takes so many unless told otherwise.
constexpr int kUsualPlies = 30;

// Each search starts afresh on one thread, so a book is the same whatever the threads.
struct SearchSettings {
  Limits limits;  // nodes or a depth
  int threads = 1;
  WeightsChoice weights;
};

struct Growth {
  int most_plies = kUsualPlies;  // from the root
  int ply_cost = 0;              // see Route
  Shard shard;
};

class Builder {
 public:
  Builder(Book book, const SearchSettings& search);

  const Book& book() const { return book_; }

  // Notes the positions of the game's first plies, for `take_noted`. The book must serve the game.
  void note(const Game& game, int most_plies);
  void note(const std::set<PositionKey>& keys);
  // Throws a stopped Error if `control` is stopped, and the builder is then of no more use.
  void take_noted(const Control& control = Control());
  // Takes only a batch of them, and returns false if there is none. The latest in the game go first, since a
  // position is searched again when its leaf comes into the book.
  bool take_some_noted();

  // It must be for the same rules.
  void merge(const Book& other);

  // Drop-out expansion: adds a batch of the positions that are the cheapest to reach from `root`, but no more
  // than `most`. Returns false if there is none.
  bool grow(const PositionKey& root, const Growth& growth, std::size_t most);

  // Repeats a batch of the searches that had less effort, the cheapest to reach first. Returns false if there
  // is none.
  bool deepen(const Growth& growth);

  // First takes in what another process has saved there. Writers of one book take turns.
  void save(const std::filesystem::path& path);

 private:
  std::size_t batch_size() const;
  bool needs_search(const Node& node) const;
  Node searched(Searcher& searcher, const Node& node, const Control& control) const;
  void take(std::span<const PositionKey> keys, const Control& control = Control());
  void settle(const Control& control = Control());
  void take_in_saved(const std::filesystem::path& path);

  Book book_;
  Graph graph_;
  Limits limits_;
  std::set<PositionKey> noted_;
  std::deque<Searcher> searchers_;
  ThreadPool helpers_;
};

}  // namespace cornerstone::book

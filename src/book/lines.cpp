#include "book/lines.h"

#include <fmt/format.h>

#include <utility>

#include "book/graph.h"

namespace cornerstone::book {
namespace {

class LineWalker {
 public:
  LineWalker(const Book& book, const std::function<void(const records::Record&)>& take)
      : book_(book), take_(take), is_visited_(book.nodes().size()) {}

  // Depth first. A line ends where it has no new position to go on to.
  void walk_from(const Position& root) {
    if (!visit(root)) return;
    records::Record line{Game(book_.rules(), root)};
    for (bool is_new = true;;) {
      if (go_on(line)) {
        is_new = true;
        continue;
      }
      if (std::exchange(is_new, false)) take_(line);
      if (line.game.moves().empty()) return;
      line.game.take_back();
      line.comments.pop_back();
    }
  }

 private:
  bool visit(const Position& position) {
    const Node* const node = book_.find(key_of(*book_.rules(), position));
    if (node == nullptr || is_visited_[node - book_.nodes().data()]) return false;
    is_visited_[node - book_.nodes().data()] = true;
    return true;
  }

  bool go_on(records::Record& line) {
    Game& game = line.game;
    for (const Line& choice : book_.scored_moves(game.rules(), game.position())) {
      if (!visit(game.rules().after(game.position(), choice.move()))) continue;
      game.play(choice.move());
      line.comments.push_back(fmt::format("{:+.2f}", choice.score.centi / 100.0));
      return true;
    }
    return false;
  }

  const Book& book_;
  const std::function<void(const records::Record&)>& take_;
  std::vector<bool> is_visited_;
};

}  // namespace

void for_each_line(const Book& book, const std::function<void(const records::Record&)>& take) {
  LineWalker walker(book, take);
  walker.walk_from(book.rules()->start());
  const Graph graph(book);
  for (const std::size_t root : graph.roots()) walker.walk_from(book.position_of(book.nodes()[root]));
}

}  // namespace cornerstone::book

#include <cmath>
#include <nlohmann/json.hpp>

#include "book/tree_forms.h"
#include "core/notation.h"

namespace cornerstone::book {

std::string trees_as_json(const Game& asked, std::span<const OpeningTree> trees) {
  using Json = nlohmann::ordered_json;
  constexpr int kFormat = 1;
  Json rows = Json::array();
  for (const OpeningTree& tree : trees) {
    for (const Branch& branch : tree.branches) {
      rows.push_back({{"player_side", tree.players_side ? Json(name_of(*tree.players_side)) : Json()},
                      {"line", moves_text(branch.line)},
                      {"side", name_of(branch.mover)},
                      {"move", move_text(branch.count.move)},
                      {"games", branch.count.games},
                      {"share", std::round(1e4 * branch.share) / 1e4},
                      {"wins", branch.count.wins},
                      {"draws", branch.count.draws},
                      {"losses", branch.count.losses},
                      {"value", branch.value / 100.0},
                      {"loss", branch.loss / 100.0},
                      {"in_book", branch.is_in_book},
                      {"leaves_book", branch.leaves_book},
                      {"transposes", branch.transposes},
                      {"opening", branch.opening.empty() ? Json() : Json(branch.opening)}});
    }
  }
  const Json whole = {{"format", kFormat},
                      {"game", name_of(asked.kind())},
                      {"fen", asked.rules().position_text(asked.position())},
                      {"moves", rows}};
  return whole.dump() + '\n';
}

}  // namespace cornerstone::book

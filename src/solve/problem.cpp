#include "solve/problem.h"

#include <fmt/format.h>

#include "base/text.h"

namespace cornerstone::solve {

std::optional<Problem> problem_in(const records::Record& record, std::size_t number) {
  const Game& game = record.game;
  if (!game.kind()->properties.is_solvable) return std::nullopt;
  return Problem{number, game.shared_rules(), game.position(), record.solutions, record.best_margin};
}

std::string why_unsolvable(const records::Record& record, std::size_t number) {
  std::vector<std::string> solvable;
  for (const GameKind kind : all_games()) {
    if (kind->properties.is_solvable) solvable.push_back(capitalised_name(kind));
  }
  return fmt::format("game {} is {}, and only {} can be solved", number, capitalised_name(record.game.kind()),
                     join(solvable, " and "));
}

}  // namespace cornerstone::solve

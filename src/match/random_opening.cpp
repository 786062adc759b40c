#include "match/random_opening.h"

#include <algorithm>
#include <limits>

#include "match/game_match.h"

namespace cornerstone::match {

std::optional<Game> random_opening(const RulesPtr& rules, std::size_t plies, Random& random) {
  const auto is_sensible = rules->kind()->match().openings.is_sensible;
  Game game(rules);
  while (game.moves().size() < plies) {
    std::vector<Move> moves = game.legal_moves();
    std::erase_if(moves, [&](Move move) { return !is_sensible(game.position().turn, move); });
    if (moves.empty()) return std::nullopt;
    game.play(random.pick(moves));
  }
  return game.is_over() ? std::nullopt : std::optional(std::move(game));
}

std::uint64_t symmetric_key(const Position& position) {
  Bitboard mover = position.mover, waiting = position.waiting;
  std::uint64_t least = std::numeric_limits<std::uint64_t>::max();
  for (int image = 0; image < 8; ++image) {
    const auto reflect = image % 2 == 0 ? transpose : mirror_ranks;
    mover = reflect(mover);
    waiting = reflect(waiting);
    least = std::min(least, scramble(scramble(mover) + waiting));
  }
  return least;
}

}  // namespace cornerstone::match

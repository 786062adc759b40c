// Games made from text, and by seeded random play.
#pragma once

#include <string_view>

#include "base/random.h"
#include "core/game.h"
#include "games/reversi/module.h"
#include "games/ugolki/rules.h"

namespace cornerstone::test {

inline const ugolki::Layout& layout_named(std::string_view name) { return *ugolki::find_layout(name); }

// An empty `position` means the start.
inline Game game_from(GameKind kind, std::string_view settings, std::string_view position = {},
                      std::string_view moves = {}) {
  const RulesPtr rules = make_rules(kind, settings);
  Game game(rules, position.empty() ? rules->start() : rules->parse_position(position));
  for (const std::string_view word : split_words(moves)) game.play_text(word);
  return game;
}

// Mostly forward in Ugolki, so that games reach their targets and their deadlines.
inline Move random_move(const Game& game, Random& random) {
  const std::vector<Move> moves = game.legal_moves();
  const auto advance = [&](Move move) {
    const int gain = file_of(move.to) + rank_of(move.to) - file_of(move.from) - rank_of(move.from);
    return game.position().turn == Side::white ? gain : -gain;
  };
  Move best = random.pick(moves);
  for (int tries = game.kind() == ugolki::kKind ? random.below(24) : 0; tries > 0; --tries) {
    const Move other = random.pick(moves);
    if (advance(other) > advance(best)) best = other;
  }
  return best;
}

inline Game random_game(const RulesPtr& rules, Random& random, std::size_t max_plies = 300) {
  Game game(rules);
  while (!game.is_over() && game.moves().size() < max_plies) game.play(random_move(game, random));
  return game;
}

}  // namespace cornerstone::test

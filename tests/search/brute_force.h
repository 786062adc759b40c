// Minimax for Ugolki that knows only the rules, for proofs to be held against.
#pragma once

#include <algorithm>
#include <map>
#include <tuple>
#include <vector>

#include "games/ugolki/rules.h"

namespace cornerstone::test {

// Moves are sorted by the men that they bring home, which changes no answer.
class BruteForce {
 public:
  BruteForce(const Rules& rules, Side side, bool draw_will_do)
      : rules_(rules), side_(side), draw_will_do_(draw_will_do) {}

  bool forces(const Position& position, int plies) {
    if (const Outcome outcome = rules_.outcome(position); outcome.is_over())
      return outcome.winner ? outcome.winner == side_ : draw_will_do_;
    if (plies == 0 || is_too_far(position, plies)) return false;
    const auto [known, is_new] = known_.try_emplace({position.mover, position.waiting, position.ply, plies});
    if (!is_new) return known->second;
    std::vector<Move> moves = rules_.legal_moves(position);
    const Bitboard target = ugolki::layout_of(rules_, position).target(position.turn);
    std::partition(moves.begin(), moves.end(),
                   [&](Move move) { return !move.is_pass() && !has(target, move.from); });
    const auto works = [&](Move move) { return forces(rules_.after(position, move), plies - 1); };
    known->second =
        position.turn == side_ ? std::ranges::any_of(moves, works) : std::ranges::all_of(moves, works);
    return known->second;
  }

 private:
  // Whether the side can neither fill its target in time, nor get its result by another rule.
  bool is_too_far(const Position& position, int plies) const {
    const ugolki::Settings& settings = ugolki::settings_of(rules_);
    const int last_ply = position.ply + plies;
    if (settings.move_limit && last_ply >= 2 * *settings.move_limit) return false;
    if (settings.rule40 && last_ply >= 2 * settings.deadline - 1 && position.ply < 2 * settings.deadline)
      return false;
    const int moves = (plies + (position.turn == side_ ? 1 : 0)) / 2;
    return rules_.score(position, side_) + moves < count(position.mover);
  }

  const Rules& rules_;
  Side side_;
  bool draw_will_do_;
  std::map<std::tuple<Bitboard, Bitboard, int, int>, bool> known_;
};

}  // namespace cornerstone::test

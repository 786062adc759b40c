// A habit for one side of a training game, so that the net meets walls, stragglers and racers that its own
// play would never show it.
#pragma once

#include "base/random.h"
#include "games/ugolki/board.h"

namespace cornerstone::ugolki {

class SparringStyle {
 public:
  // In about half of the games there is none.
  SparringStyle(const Position& start, Random& random)
      : side_(random.chance(50) ? Side::white : Side::black) {
    const Layout& layout = implied_layout(start);
    // Two sides with one net share its illusions: one steers clear of what the other wrongly hopes for, and
    // the hope is never put to the test. A racer walks in, and often leaves stragglers to be caught.
    if (random.chance(layout.invites_walls ? 40 : 20)) {
      races_ = true;
      progress_weight_ = 5 + random.below(40);
      until_ply_ = start.ply + 40 + random.below(50);
      wall_weight_ = random.chance(50) ? random.below(40) : 0;
      const Bitboard doorstep = beside(layout.home(side_)) & ~layout.home(side_);
      if (random.chance(70)) campers_ = doorstep & (random.next() | random.next());
      return;
    }
    if (random.chance(layout.invites_walls ? 65 : 80)) return;
    until_ply_ = start.ply + 24 + random.below(56);
    if (random.chance(70)) {
      wall_weight_ = 5 + random.below(60);
    } else {
      campers_ = layout.home(side_) & random.next();
      campers_ &= random.next();
    }
  }

  bool applies(const Position& position) const {
    return position.turn == side_ && (races_ || position.ply < until_ply_);
  }

  // What it adds to a move's score.
  int bonus_for(const Position& position, Move move) const {
    constexpr int kReluctance = 50, kReluctanceOfRacer = 200;
    if (move.is_pass()) return 0;
    const int for_progress = progress_weight_ * squares_gained(side_, move);
    if (position.ply >= until_ply_) return for_progress;
    const Bitboard at_home = position.waiting & implied_layout(position).target(side_);
    const Bitboard men = position.mover ^ bit(move.from) ^ bit(move.to);
    const int pressure = count(beside(at_home) & men) + count(beside(beside(at_home)) & men);
    const int reluctance = races_ ? kReluctanceOfRacer : kReluctance;
    return wall_weight_ * pressure + for_progress - (has(campers_, move.from) ? reluctance : 0);
  }

 private:
  Side side_;
  int until_ply_ = 0;
  int wall_weight_ = 0;
  bool races_ = false;  // to the end of the game
  int progress_weight_ = 0;
  Bitboard campers_ = 0;  // squares that it would rather not leave
};

}  // namespace cornerstone::ugolki

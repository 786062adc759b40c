// Scores Ugolki positions and moves without looking ahead: by the rules, by the race table, or by the net.
#pragma once

#include <array>
#include <span>

#include "games/ugolki/eval/accumulator.h"
#include "games/ugolki/mechanics.h"
#include "games/ugolki/search/diagonals.h"
#include "games/ugolki/search/race_table.h"
#include "search/model.h"
#include "search/scored_moves.h"

namespace cornerstone::ugolki {

// The first player needs a lead of one move after his own, just to draw, since the second gets a reply.
constexpr int reply_owed(const Position& before_move) { return before_move.ply % 2 == 0 ? kOneMove : 0; }

CORNERSTONE_BEGIN_HOT

class Evaluator {
 public:
  Evaluator(const Mechanics& mechanics, const Net& net) : mechanics_(mechanics), net_(net) {}

  // Null to do without.
  void use_race_table(const RaceTable* table) { race_table_ = table; }
  bool uses_race_table() const { return race_table_ != nullptr; }

  // Call before asking about a position's moves.
  void prepare(const Position& position) {
    position_ = position;
    may_end_ = mechanics_.may_end_next_ply(position);
    enemy_race_ = race_table_ != nullptr ? enemy_moves_in_race(position) : kNoRace;
    sums_[index_of(position.turn)].move_to(net_, position, phases_at(position.ply + 1, mechanics_));
  }

  Side side() const { return position_.turn; }
  int volatility() const { return sums_[index_of(position_.turn)].volatility(net_); }

  // For the side that makes the move. A win is counted from the prepared position.
  int score_after(Move move) const {
    ScoredMove scored{move, 0};
    score_all({&scored, 1});
    return scored.score();
  }

  void score_all(std::span<ScoredMove> moves) const {
    const Accumulator& sums = sums_[index_of(position_.turn)];
    for (ScoredMove& scored : moves)
      scored = {scored.move(), sums.lead_after(net_, scored.move()) - reply_owed(position_)};
    if (!may_end_ && enemy_race_ == kNoRace) return;
    for (ScoredMove& scored : moves)
      scored = {scored.move(), score_near_an_end(scored.move(), scored.score())};
  }

 private:
  static constexpr int kNoRace = -1;

  int enemy_moves_in_race(const Position& position) const {
    if (!armies_have_passed(position)) return kNoRace;
    const int moves = race_table_->moves_to_finish(position, opposite(position.turn));
    const bool is_in_time = position.ply + 2 * moves < mechanics_.limit_ply();
    return moves != race_table_->beyond() && is_in_time ? moves : kNoRace;
  }

  int score_near_an_end(Move move, int estimate) const {
    const Position next = Mechanics::after(position_, move);
    if (const Outcome outcome = mechanics_.outcome(next); outcome.is_over())
      return -score_of_result(next, outcome, 1);
    if (enemy_race_ == kNoRace) return estimate;
    const int own_race = race_table_->moves_to_finish(next, position_.turn);
    const int lead = -lead_in_race(next, enemy_race_, own_race);
    return own_race == race_table_->beyond() ? std::min(lead, estimate) : lead;
  }

  const Mechanics& mechanics_;
  const Net& net_;
  const RaceTable* race_table_ = nullptr;
  std::array<Accumulator, 2> sums_;  // each side's latest, which is seldom far from its next
  Position position_;
  bool may_end_ = false;
  int enemy_race_ = kNoRace;
};

CORNERSTONE_END_HOT
}  // namespace cornerstone::ugolki

// Scores Ugolki positions and moves without looking ahead: by the rules, by the race table, or by the net.
#pragma once

#include <array>

#include "games/ugolki/eval/accumulator.h"
#include "games/ugolki/mechanics.h"
#include "games/ugolki/search/diagonals.h"
#include "games/ugolki/search/race_table.h"
#include "search/model.h"

namespace cornerstone::ugolki {

// The first player needs a lead of one move after his own, just to draw, since the second gets a reply.
constexpr int reply_owed(const Position& before_move) { return before_move.ply % 2 == 0 ? kOneMove : 0; }

CORNERSTONE_BEGIN_HOT

class Evaluator {
 public:
  Evaluator(const Mechanics& mechanics, const Net& net) : mechanics_(mechanics), net_(net) {}

  // Null to do without.
  void use_race_table(const RaceTable* table) { race_table_ = table; }

  // Call before asking about a node's moves.
  void prepare(const Node& node) {
    const int phase = phase_at(node.position.ply + 1);
    Frame& frame = frames_[node.height];
    frame.may_end = mechanics_.may_end_next_ply(node.position);
    frame.enemy_race = race_table_ != nullptr ? enemy_moves_in_race(node.position) : kNoRace;
    if (frame.sums.holds(node.position, phase)) return;
    frame.sums.follow(net_, frames_[node.height >= 2 ? node.height - 2 : node.height].sums, node.position,
                      phase);
  }

  // Whether some move from the prepared node may be judged otherwise than by the net.
  bool is_near_an_end(const Node& node) const {
    return frames_[node.height].may_end || frames_[node.height].enemy_race != kNoRace;
  }

  // For the side that makes the move.
  int score_after(const Node& node, Move move) const {
    const Frame& frame = frames_[node.height];
    const int estimate = frame.sums.lead_after(net_, move) - reply_owed(node.position);
    return is_near_an_end(node) ? score_near_an_end(node, move, estimate) : estimate;
  }

 private:
  static constexpr int kNoRace = -1;

  struct Frame {
    Accumulator sums;
    bool may_end = false;
    int enemy_race = kNoRace;
  };

  int phase_at(int ply) const {
    // By the parity of the ply, and the plies left.
    static constexpr auto kPhases = [] {
      std::array<std::array<std::uint8_t, kMostPliesLeft + 2>, 2> phases{};
      for (int parity = 0; parity < 2; ++parity) {
        for (int left = 0; left < kMostPliesLeft + 2; ++left)
          phases[parity][left] = phase_of(parity, parity + left);
      }
      return phases;
    }();
    return kPhases[ply % 2][std::clamp(mechanics_.deadline_ply() - ply, 0, kMostPliesLeft + 1)];
  }

  int enemy_moves_in_race(const Position& position) const {
    if (!armies_have_passed(position)) return kNoRace;
    const int moves = race_table_->moves_to_finish(position, opposite(position.turn));
    const bool is_in_time = position.ply + 2 * moves < mechanics_.limit_ply();
    return moves != race_table_->beyond() && is_in_time ? moves : kNoRace;
  }

  int score_near_an_end(const Node& node, Move move, int estimate) const {
    const Frame& frame = frames_[node.height];
    const Position next = Mechanics::after(node.position, move);
    if (const Outcome outcome = mechanics_.outcome(next); outcome.is_over()) {
      return -score_of_result(next, outcome, node.height + 1);
    }
    if (frame.enemy_race == kNoRace) return estimate;
    const int own_race = race_table_->moves_to_finish(next, node.position.turn);
    const int lead = -lead_in_race(next, frame.enemy_race, own_race);
    return own_race == race_table_->beyond() ? std::min(lead, estimate) : lead;
  }

  const Mechanics& mechanics_;
  const Net& net_;
  const RaceTable* race_table_ = nullptr;
  std::array<Frame, kMaxHeight> frames_;
};

CORNERSTONE_END_HOT
}  // namespace cornerstone::ugolki

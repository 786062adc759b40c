// Proves who wins at rule 40's deadline or at the move limit. It is an AND/OR search with relevance zones:
// each answer names the squares that it rests on, so one refutation serves for every move that does the same
// to those squares, and the many moves that do not bear on the ending are never searched.
#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <span>
#include <vector>

#include "games/ugolki/search/diagonals.h"
#include "games/ugolki/search/ending_bounds.h"
#include "search/budget.h"

namespace cornerstone::ugolki {
CORNERSTONE_BEGIN_HOT

class DeadlineSolver {
 public:
  DeadlineSolver(const Mechanics& mechanics, NodeCounter& counter)
      : mechanics_(mechanics), counter_(counter) {}

  // Whether the attacker can force a win by that ply, which must not lie past the move limit. Nothing, if it
  // takes more than so many nodes; a later call then goes on from what this one has found.
  std::optional<bool> wins_by(const Position& position, Side attacker, int last_ply, std::uint64_t nodes) {
    if (position.ply > last_ply) return false;
    const EndingBounds bounds(mechanics_, position, attacker, last_ply);
    bounds_ = &bounds;
    question_ = bounds.key();
    first_node_ = nodes_;
    last_node_ = nodes_ + nodes;
    has_given_up_ = false;
    const Finding finding = search(position);
    bounds_ = nullptr;
    return has_given_up_ ? std::nullopt : std::optional(finding.attacker_wins);
  }

  // Of all its calls.
  std::uint64_t nodes() const { return nodes_; }

 private:
  static constexpr std::size_t kSlots = 1 << 16;
  static constexpr int kKillerPlies = 32;
  static constexpr std::uint64_t kNodesNeverStopped = 1024;

  struct Entry {
    std::uint64_t key_and_answer = 0;  // the lowest bit is the answer
    Bitboard zone = 0;
  };

  // The moves of one position that are not yet refuted.
  struct Tries {
    Destinations men;
    Bitboard zone = 0;                  // of all the refutations
    Bitboard quiet_zone = kWholeBoard;  // the smallest such that every move outside it is refuted

    // Strikes out the moves that do the same to the refutation's zone as the move with these ends.
    void refute(Bitboard from, Bitboard to, Bitboard by) {
      zone |= by;
      if (((from | to) & by) == 0 && count(by) < count(quiet_zone)) quiet_zone = by;
      const Bitboard left = (to & by) != 0 ? ~to : by;
      for (int i = 0; i < men.size; ++i) {
        if ((bit(men.from[i]) & by) == (from & by)) men.to[i] &= left;
      }
    }
  };

  Finding search(const Position& position) {
    std::optional<Finding> finding = bounds_->judge(position);
    if (!finding) finding = recall_or_expand(position);
    const Side loser = finding->attacker_wins ? opposite(bounds_->attacker()) : bounds_->attacker();
    const Bitboard zone = finding->zone | (bounds_->watched(loser) & position.empty());
    return {finding->attacker_wins, zone & ~position.men(opposite(loser))};
  }

  Finding recall_or_expand(const Position& position) {
    if (table_.empty()) table_.resize(kSlots);
    const std::uint64_t key = mechanics_.key(position) ^ question_ ^ scramble(position.ply);
    Entry& entry = table_[key >> 1 & (kSlots - 1)];
    if ((entry.key_and_answer ^ key) <= 1) return {(entry.key_and_answer & 1) != 0, entry.zone};
    has_given_up_ =
        nodes_ == last_node_ || (nodes_ - first_node_ > kNodesNeverStopped && counter_.must_stop());
    if (has_given_up_) return {};
    ++nodes_;
    counter_.count();
    Finding finding = expand(position);
    // Under the ban, what is legal depends on every man.
    if (position.ply == mechanics_.mirror_ply()) finding.zone = kWholeBoard;
    if (!has_given_up_) entry = {(key & ~std::uint64_t{1}) | (finding.attacker_wins ? 1 : 0), finding.zone};
    return finding;
  }

  Finding expand(const Position& position) {
    const Side side = position.turn;
    const bool attacks = side == bounds_->attacker();
    Tries tries{mechanics_.destinations(position)};
    const auto men = std::span(tries.men.to).first(tries.men.size);
    if (std::ranges::all_of(men, [](Bitboard to) { return to == 0; }))
      return {search(Mechanics::after(position, Move::pass())).attacker_wins, kWholeBoard};

    Move& killer = killers_[position.ply % kKillerPlies];
    std::optional<Bitboard> success;
    const auto try_moves = [&](Bitboard from, Bitboard to, bool only_forward = false) {
      for (int i = 0; i < tries.men.size && !success; ++i) {
        const Square man = tries.men.from[i];
        if (!has(from, man)) continue;
        const Bitboard ends = only_forward ? to & not_behind(side, man) : to;
        while ((tries.men.to[i] & ends) != 0 && !success) {
          const Bitboard open = tries.men.to[i] & ends;
          const Move move = Move::between(man, side == Side::white ? highest(open) : lowest(open));
          const Finding child = search(Mechanics::after(position, move));
          if (child.attacker_wins == attacks || has_given_up_) {
            success = child.zone | route_of(move, position.occupied());
            killer = move;
          } else {
            tries.refute(bit(man), bit(move.to), child.zone);
          }
        }
      }
    };

    // The defender's answer to a null move shows what the attacker has to prevent.
    if (attacks) {
      const Finding idle = search(Mechanics::after(position, Move::pass()));
      if (has_given_up_) return {};
      if (!idle.attacker_wins) tries.refute(0, 0, idle.zone);
    }
    const Bitboard leavers = bounds_->leavers(position, side), target = mechanics_.target(side);
    try_moves(bit(killer.from), bit(killer.to));
    try_moves(leavers, ~mechanics_.home(side));
    try_moves(~target, bounds_->watched(side));
    try_moves(leavers, kWholeBoard, true);
    if (attacks) try_moves(kWholeBoard, target | beside(target));
    try_moves(kWholeBoard, kWholeBoard);
    if (success) return {attacks, *success};
    return {!attacks, tries.zone | approaches_to(tries.quiet_zone, position)};
  }

  // The squares that a move lands on or passes over.
  static Bitboard route_of(Move move, Bitboard occupied) {
    if (is_step(move)) return bit(move.to);
    Bitboard route = 0;
    Square last = move.from;
    follow_chain(move, occupied, [&](Square landing) {
      route |= bit(landing) | bit((last + landing) / 2);
      last = landing;
    });
    return route;
  }

  // The squares that decide which of the mover's moves begin or end in the zone.
  static Bitboard approaches_to(Bitboard zone, const Position& position) {
    const Bitboard occupied = position.occupied(), ends = zone & ~position.waiting;
    const Bitboard reach = ends | Jumps<Bitboard>(occupied).chains_from(ends);
    return reach | beside(reach) | (reach << 8 & occupied) << 8 | (reach >> 8 & occupied) >> 8 |
           toward_file_h(toward_file_h(reach) & occupied) | toward_file_a(toward_file_a(reach) & occupied);
  }

  const Mechanics& mechanics_;
  NodeCounter& counter_;
  const EndingBounds* bounds_ = nullptr;
  std::uint64_t question_ = 0;
  std::uint64_t nodes_ = 0;
  std::uint64_t first_node_ = 0;
  std::uint64_t last_node_ = 0;
  bool has_given_up_ = false;
  std::array<Move, kKillerPlies> killers_{};
  std::vector<Entry> table_;  // made when first needed
};

CORNERSTONE_END_HOT
}  // namespace cornerstone::ugolki

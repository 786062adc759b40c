// Every arrangement of a lone army that is within a few moves of its target, with that number of moves.
// An army is given as its own side sees it, running toward h8.
#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <mutex>
#include <vector>

#include "base/random.h"
#include "games/ugolki/board.h"

namespace cornerstone::ugolki {

constexpr int kOneMove = 100;

// The mover's lead when both sides' moves to finish are known.
constexpr int lead_in_race(const Position& position, int own_moves, int enemy_moves) {
  return kOneMove * (enemy_moves - own_moves + position.ply % 2);
}

class RaceTable {
 public:
  explicit RaceTable(const Layout& layout);

  // One table for each layout serves the whole process. It starts empty.
  static RaceTable& of(const Layout& layout);

  int depth() const { return depth_; }
  // Stands for any number of moves above the depth.
  int beyond() const { return depth_ + 1; }

  // Works on the table until it is whole, or `must_pause` says so. Returns whether it is whole.
  bool build(const std::function<bool()>& must_pause = [] { return false; });

  void prefetch(Bitboard army) const { __builtin_prefetch(&slots_[first_slot(army)]); }
  bool is_whole() const { return is_whole_; }
  Bitboard target() const { return target_; }

  // The table must be whole.
  int moves_to_finish(Bitboard army) const {
    const std::size_t slot = slot_of(army);
    return slots_[slot] == 0 ? beyond() : static_cast<int>(slots_[slot] & kMovesMask);
  }
  int moves_to_finish(const Position& position, Side side) const {
    return moves_to_finish(set_seen_by(side, position.men(side)));
  }

 private:
  // No army in the table has a man on a1, b1 or c1, so those bits of a slot hold the moves.
  static constexpr Bitboard kMovesMask = 7;

  std::size_t first_slot(Bitboard army) const { return army * kGoldenStep >> shift_; }
  // The army's slot, or the empty one where it would go.
  std::size_t slot_of(Bitboard army) const {
    std::size_t slot = first_slot(army);
    while (slots_[slot] != 0 && (slots_[slot] & ~kMovesMask) != army) slot = (slot + 1) & (slots_.size() - 1);
    return slot;
  }
  void add_neighbours_of(Bitboard entry);

  Bitboard target_;
  int depth_;
  int shift_;
  std::vector<Bitboard> slots_;
  std::vector<Bitboard> queue_;  // entries whose neighbours are to be added, nearest the target first
  std::size_t expanded_ = 0;
  std::timed_mutex building_;
  std::atomic<bool> is_whole_ = false;
};

}  // namespace cornerstone::ugolki

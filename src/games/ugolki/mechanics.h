// Ugolki's rules on bitboards.
#pragma once

#include <algorithm>
#include <array>
#include <limits>

#include "base/random.h"
#include "core/mechanics.h"
#include "games/ugolki/jumps.h"

namespace cornerstone::ugolki {
CORNERSTONE_BEGIN_HOT

// Each of the mover's men, with the squares that he may move to.
struct Destinations {
  int size = 0;
  std::array<Square, kMaxMen> from;
  std::array<Bitboard, kMaxMen> to;
};

class Mechanics {
 public:
  static constexpr int kNever = std::numeric_limits<int>::max();

  // For `sample` and the positions that follow from it.
  Mechanics(const Settings& settings, const Position& sample)
      : Mechanics(settings, layout_of(settings, sample)) {}
  Mechanics(const Settings& settings, const Layout& layout)
      : homes_{layout.home(Side::white), layout.home(Side::black)},
        deadline_ply_(settings.rule40 ? 2 * settings.deadline : kNever),
        first_deadline_ply_(deadline_ply_ - (settings.overstay == Overstay::first ? 1 : 0)),
        limit_ply_(settings.move_limit ? 2 * *settings.move_limit : kNever),
        mirror_ply_(settings.mirroring ? -1 : kMirrorBanPly),
        last_distinct_ply_(settings.move_limit
                               ? limit_ply_
                               : std::max(settings.rule40 ? deadline_ply_ : 0, mirror_ply_ + 1)) {}

  Bitboard home(Side side) const { return homes_[index_of(side)]; }
  Bitboard target(Side side) const { return home(opposite(side)); }

  // The ply by which both sides have had to leave home, or `kNever`.
  int deadline_ply() const { return deadline_ply_; }
  // The ply at which rule 40 judges this side.
  int deadline_ply(const Position& position, Side side) const {
    return side == first_player(position) ? first_deadline_ply_ : deadline_ply_;
  }
  // The ply by which both sides have made their last move under the move limit.
  int limit_ply() const { return limit_ply_; }
  // The ply at which the mover may not mirror, or -1.
  int mirror_ply() const { return mirror_ply_; }

  // Where rule 40 lets the mover's moves end.
  Bitboard allowed_ends(const Position& position) const {
    return position.ply >= deadline_ply_ ? ~home(position.turn) : ~Bitboard{0};
  }

  Destinations destinations(const Position& position) const {
    const Squads squads(position.mover);
    const Jumps<Lanes> jumps(in_every_lane(position.occupied()));
    std::array<Bitboard, kMaxMen> landings;
    for (int i = 0; i < squads.size; i += kLaneCount) {
      store_lanes(&landings[i], jumps.chains_from(load_lanes(&squads.members[i])));
    }
    const Bitboard open = position.empty() & allowed_ends(position);
    Destinations result;
    for (int i = 0; i < squads.size; ++i) {
      for (const Square from : SquaresOf(squads.members[i])) {
        result.from[result.size] = from;
        result.to[result.size++] = ((landings[i] & same_parity(from)) | kBeside[from]) & open;
      }
    }
    if (position.ply == mirror_ply_) ban_mirroring(position, result);
    return result;
  }

  void generate(const Position& position, MoveList& moves) const {
    const Destinations men = destinations(position);
    for (int i = 0; i < men.size; ++i) {
      for (const Square to : SquaresOf(men.to[i])) moves.add(Move::between(men.from[i], to));
    }
    if (moves.empty()) moves.add(Move::pass());
  }

  static Position after(const Position& position, Move move) {
    return position.next(position.mover ^ both_ends(move), position.waiting);
  }

  Outcome outcome(const Position& position) const {
    const Side mover = position.turn;
    const bool mover_is_in = position.mover == target(mover);
    const bool other_is_in = position.waiting == home(mover);
    const bool reply_is_owed = position.ply % 2 == 1;
    if (mover_is_in || (other_is_in && !reply_is_owed)) {
      return decided_by_lead(Ending::goal, mover, int{mover_is_in} - int{other_is_in});
    }
    if (position.ply >= first_deadline_ply_) {
      const Bitboard own = first_deadline_ply_ == deadline_ply_ ? position.mover & home(mover) : 0;
      const Bitboard other = position.waiting & target(mover);
      if ((own | other) != 0) return decided_by_lead(Ending::rule40, mover, count(other) - count(own));
    }
    if (position.ply < limit_ply_) return {};
    return decided_by_lead(Ending::limit, mover,
                           count(position.mover & target(mover)) - count(position.waiting & home(mover)));
  }

  // False only if no move from this unfinished position ends the game.
  bool may_end_next_ply(const Position& position) const {
    return position.ply + 1 >= limit_ply_ || position.waiting == home(position.turn) ||
           position.ply / 2 + 1 == deadline_ply_ / 2 || count(position.mover & ~target(position.turn)) <= 1;
  }

  // Past the last ply that any rule names, only the parity of the ply matters.
  std::uint64_t key(const Position& position) const {
    const int when = std::min(position.ply, last_distinct_ply_ + position.ply % 2);
    const std::uint64_t moment = 2 * static_cast<std::uint64_t>(when) + index_of(position.turn);
    return scramble(scramble(position.mover + moment * kGoldenStep) ^ position.waiting);
  }

  std::uint64_t count_two_plies(const Position& position) const {
    MoveList moves;
    generate(position, moves);
    if (!may_end_next_ply(position) && position.ply + 1 != mirror_ply_) return count_replies(position, moves);
    std::uint64_t lines = 0;
    for (const Move move : moves) {
      const Position next = after(position, move);
      MoveList replies;
      if (!outcome(next).is_over()) generate(next, replies);
      lines += static_cast<std::uint64_t>(replies.size());
    }
    return lines;
  }

 private:
  static constexpr std::array<Bitboard, kSquares> kBeside = [] {
    std::array<Bitboard, kSquares> table{};
    for (Square square = 0; square < kSquares; ++square) table[square] = beside(bit(square));
    return table;
  }();

  // Empty for a pass, whose two equal ends cancel.
  static Bitboard both_ends(Move move) { return bit(move.from & 63) ^ bit(move.to & 63); }

  static void ban_mirroring(const Position& position, Destinations& men) {
    const Bitboard mirrored = half_turn(position.waiting);
    const Bitboard leaves = position.mover & ~mirrored;
    int moves = 0;
    for (int i = 0; i < men.size; ++i) moves += count(men.to[i]);
    if (count(leaves) != 1 || moves == 1) return;
    for (int i = 0; i < men.size; ++i) {
      if (has(leaves, men.from[i])) men.to[i] &= ~mirrored;
    }
  }

  // The replying army is the same after every move, so each lane takes the board that one move leaves.
  std::uint64_t count_replies(const Position& position, const MoveList& moves) const {
    std::array<Bitboard, MoveList::kCapacity + kLaneCount> boards;
    for (int i = 0; i < moves.size(); ++i) boards[i] = position.occupied() ^ both_ends(moves[i]);
    store_lanes(&boards[moves.size()], in_every_lane(0));

    const Bitboard men = position.waiting;
    const Bitboard allowed = allowed_ends(after(position, Move::pass()));
    const Squads squads(men);
    // A square counts once for each man beside it: that number, 0 to 4, in binary.
    const Bitboard up = men << 8, down = men >> 8, right = toward_file_h(men), left = toward_file_a(men);
    const Bitboard ones = up ^ down ^ right ^ left;
    const Bitboard twos = (up & down) ^ (right & left) ^ ((up ^ down) & (right ^ left));
    const Bitboard fours = up & down & right & left;

    std::array<Bitboard, MoveList::kCapacity + kLaneCount> replies;
    for (int i = 0; i < moves.size(); i += kLaneCount) {
      const Lanes occupied = load_lanes(&boards[i]);
      const Lanes open = ~occupied & allowed;
      const Jumps<Lanes> jumps(occupied);
      Lanes total = count_each(open & ones) + (count_each(open & twos) << 1);
      if (fours != 0) total += count_each(open & fours) << 2;
      for (int squad = 0; squad < squads.size; ++squad) {
        total += count_each(jumps.chains_from(in_every_lane(squads.members[squad])) & allowed);
      }
      store_lanes(&replies[i], total);
    }
    std::uint64_t lines = 0;
    for (int i = 0; i < moves.size(); ++i) lines += std::max<std::uint64_t>(replies[i], 1);  // or a pass
    return lines;
  }

  std::array<Bitboard, 2> homes_;
  int deadline_ply_;        // by which both sides have had to leave home
  int first_deadline_ply_;  // at which the first player is judged
  int limit_ply_;
  int mirror_ply_;
  int last_distinct_ply_;  // even
};

static_assert(GameMechanics<Mechanics>);
static_assert(kMaxMen * (4 + 15) <= MoveList::kCapacity, "a man has four steps and 15 landings");

CORNERSTONE_END_HOT
}  // namespace cornerstone::ugolki

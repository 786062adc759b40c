// What counting alone tells of whether one side wins by a given ply: by rule 40, by the move limit, or by
// filling its target.
#pragma once

#include <algorithm>
#include <optional>

#include "games/ugolki/mechanics.h"

namespace cornerstone::ugolki {

constexpr Bitboard kWholeBoard = ~Bitboard{0};

// The attacker is the side whose win is in question. The answer stays the same wherever the men of the side
// that it goes against are put, as long as none of them leaves or enters the relevance zone.
struct Finding {
  bool attacker_wins;
  Bitboard zone;
};

constexpr int moves_before(int ply, const Position& position, Side side) {
  return (ply - position.ply + (side == position.turn ? 1 : 0)) / 2;
}

constexpr Bitboard two_away(Bitboard set) {
  return set << 16 | set >> 16 | toward_file_h(toward_file_h(set)) | toward_file_a(toward_file_a(set));
}

CORNERSTONE_BEGIN_HOT

class EndingBounds {
 public:
  // For `root` and the positions that follow from it.
  EndingBounds(const Mechanics& mechanics, const Position& root, Side attacker, int last_ply)
      : mechanics_(mechanics),
        attacker_(attacker),
        defender_(opposite(attacker)),
        last_ply_(last_ply),
        own_deadline_(mechanics.deadline_ply(root, attacker)),
        enemy_deadline_(mechanics.deadline_ply(root, defender_)),
        reaches_limit_(last_ply >= mechanics.limit_ply()) {
    for (const Side side : {Side::white, Side::black})
      watched_[index_of(side)] = reaches_limit_ || may_finish(root, side) ? mechanics.target(side) : 0;
  }

  Side attacker() const { return attacker_; }
  // The side's target, if the number of its men there can matter.
  Bitboard watched(Side side) const { return watched_[index_of(side)]; }
  // The side's men that must still leave home, if that can matter.
  Bitboard leavers(const Position& position, Side side) const {
    const int deadline = side == attacker_ ? own_deadline_ : enemy_deadline_;
    return deadline <= last_ply_ ? position.men(side) & mechanics_.home(side) : 0;
  }
  // Equal for questions that give each position the same finding.
  std::uint64_t key() const {
    const int flags = 4 * index_of(attacker_) + 2 * (watched_[0] != 0) + (watched_[1] != 0);
    return scramble(8 * static_cast<std::uint64_t>(last_ply_) + flags);
  }

  // Nothing, if it takes a search. The zone leaves out the watched squares.
  std::optional<Finding> judge(const Position& position) const {
    if (const Outcome outcome = mechanics_.outcome(position); outcome.is_over()) {
      const Side loser = outcome.winner == attacker_ ? defender_ : attacker_;
      const Bitboard late = position.men(loser) & mechanics_.home(loser);
      return Finding{outcome.winner == attacker_, outcome.ending == Ending::rule40 ? late : 0};
    }
    if (position.ply >= last_ply_) return Finding{false, 0};
    const Bitboard own = leavers(position, attacker_), enemy = leavers(position, defender_);
    if (own != 0 && count(own) - moves_before(own_deadline_, position, attacker_) >= too_many(enemy))
      return Finding{false, own};
    // Were both to stay as they are, the defender would lose unless he brought out all but so many.
    const int may_stay = own == 0 || enemy_deadline_ < own_deadline_ ? 0
                         : enemy_deadline_ == own_deadline_          ? count(own)
                                                                     : kMaxMen;
    if (count(enemy) > may_stay) {
      if (const std::optional<Bitboard> zone = shuts_in(position, enemy, may_stay))
        return Finding{true, *zone};
    }
    if (reaches_limit_ && own == 0) {
      if (const std::optional<Bitboard> zone = keeps_lead(position, attacker_, 1))
        return Finding{true, *zone};
    }
    // A side that has left home is taken to stay out: only an army that is wholly enclosed has no choice.
    if (enemy != 0 || may_finish(position, attacker_)) return std::nullopt;
    const std::optional<Bitboard> zone = reaches_limit_ ? keeps_lead(position, defender_, 0) : 0;
    return zone ? std::optional(Finding{false, *zone}) : std::nullopt;
  }

 private:
  bool may_finish(const Position& position, Side side) const {
    return count(position.men(side) & ~mechanics_.target(side)) <= moves_before(last_ply_, position, side);
  }

  // The number of men at home with which the attacker does not win, given those of the defender.
  int too_many(Bitboard enemy) const {
    if (own_deadline_ == enemy_deadline_) return std::max(1, count(enemy));
    return own_deadline_ < enemy_deadline_ || enemy == 0 ? 1 : kMaxMen + 1;
  }

  // Whether more than `may_stay` of these men of the defender are too late, even with a bridge wherever they
  // want one, if the attacker's men around them stand still.
  std::optional<Bitboard> shuts_in(const Position& position, Bitboard men, int may_stay) const {
    const Bitboard home = mechanics_.home(defender_), blockers = position.men(attacker_);
    std::array<Bitboard, kMaxMen> reaches;
    int inside = 0;
    for (const Square man : SquaresOf(men)) reaches[inside++] = bit(man);
    int spare = moves_before(enemy_deadline_, position, defender_) - (inside - may_stay);
    Bitboard wall = 0;
    // Each round gives every man one more move, and charges it to the quickest of those still inside.
    while (spare >= 0 && inside > may_stay) {
      for (int i = inside - 1; i >= 0; --i) {
        Bitboard landings = reaches[i];
        for (Bitboard last = 0; landings != last && (landings & ~home) == 0;) {
          last = landings;
          landings |= two_away(landings) & ~blockers;
        }
        reaches[i] = landings | (beside(reaches[i]) & ~blockers);
        if ((reaches[i] & ~home) != 0)
          reaches[i] = reaches[--inside];
        else
          wall |= blockers & (beside(reaches[i]) | two_away(reaches[i]));
      }
      spare -= std::max(0, inside - may_stay);
    }
    if (spare >= 0) return std::nullopt;
    if (wall == 0 && enemy_deadline_ < own_deadline_) return men;
    const std::optional<Bitboard> room = waiting_room(position, attacker_, enemy_deadline_, wall, 0);
    return room ? std::optional(men | *room) : std::nullopt;
  }

  // Whether the side is still so many men ahead at the limit, even if every enemy move brings a man in.
  std::optional<Bitboard> keeps_lead(const Position& position, Side side, int lead) const {
    const Side enemy = opposite(side);
    const Bitboard target = mechanics_.target(side);
    const int most =
        count(position.men(enemy) & mechanics_.target(enemy)) + moves_before(last_ply_, position, enemy);
    if (count(position.men(side) & target) < most + lead) return std::nullopt;
    return waiting_room(position, side, last_ply_, 0, target);
  }

  // Empty squares to which the side can step back and forth until that ply, each with a man of its own. An
  // enemy move fills one at most. No man goes home or leaves `kept`, and those that are `fixed` stay.
  std::optional<Bitboard> waiting_room(const Position& position, Side side, int ply, Bitboard fixed,
                                       Bitboard kept) const {
    int wanted = moves_before(ply, position, side);
    if (wanted > 0)
      wanted += (position.turn != side ? 1 : 0) + (position.ply <= mechanics_.mirror_ply() ? 1 : 0);
    const Bitboard home = mechanics_.home(side);
    Bitboard room = 0;
    for (const Square man : SquaresOf(position.men(side) & ~fixed & ~home)) {
      if (count(room) == wanted) break;
      const Bitboard steps = beside(bit(man)) & position.empty() & ~room & (has(kept, man) ? kept : ~home);
      room |= steps & (0 - steps);
    }
    return count(room) == wanted ? std::optional(room) : std::nullopt;
  }

  const Mechanics& mechanics_;
  Side attacker_;
  Side defender_;
  int last_ply_;
  int own_deadline_;
  int enemy_deadline_;
  bool reaches_limit_;
  std::array<Bitboard, 2> watched_{};
};

CORNERSTONE_END_HOT
}  // namespace cornerstone::ugolki

// A position's best moves by their static scores. Iterative deepening, re-searches and transpositions meet
// most positions again and again, so rankings are kept, and few moves are evaluated twice.
#pragma once

#include <algorithm>
#include <array>
#include <memory>
#include <span>

#include "base/aligned.h"
#include "games/ugolki/search/diagonals.h"
#include "games/ugolki/search/evaluator.h"
#include "search/scored_moves.h"

namespace cornerstone::ugolki {

struct alignas(64) Ranking {
  static constexpr int kCapacity = 13;

  std::uint64_t key = 0;
  std::uint8_t size = 0;
  std::uint8_t volatility = kUsualVolatility;
  bool has_backward = false;  // moves backward were considered too
  bool is_whole = false;      // no legal move is left out
  std::array<ScoredMove, kCapacity> moves;
};
static_assert(sizeof(Ranking) == 64);

CORNERSTONE_BEGIN_HOT

class Rankings {
 public:
  Rankings(const Mechanics& mechanics, Evaluator& evaluator, NodeCounter& counter)
      : mechanics_(mechanics), evaluator_(evaluator), counter_(counter) {}

  void prefetch(std::uint64_t key) const { __builtin_prefetch(&kept_->slots[key % kSlots]); }

  // It is never empty, and lasts until the next call.
  const Ranking& of(const Position& position, bool wants_backward) {
    const std::uint64_t key = mechanics_.key(position);
    Ranking& ranking = kept_->slots[key % kSlots];
    // The race table changes scores.
    const std::uint64_t check = evaluator_.uses_race_table() ? ~key : key;
    if (ranking.key != check || (wants_backward && !ranking.has_backward))
      rank(position, check, wants_backward, ranking);
    return ranking;
  }

  // Scores every legal move that is not among the `known`, and puts them after those, best first.
  int add_the_rest(const Position& position, ScoredMove* moves, int known) {
    evaluator_.prepare(position);
    Destinations men = mechanics_.destinations(position);
    for (int i = 0; i < men.size; ++i) {
      for (const ScoredMove scored : std::span(moves, known)) {
        if (scored.move().from == men.from[i]) men.to[i] &= ~bit(scored.move().to);
      }
    }
    const int size = add_scores(men, true, true, moves, known);
    std::sort(std::reverse_iterator(moves + size), std::reverse_iterator(moves + known));
    return size;
  }

 private:
  static constexpr std::size_t kSlots = 1 << 15;
  static constexpr int kIntsAtOnce = kLanesOf<Ints, ScoredMove>;

  void rank(const Position& position, std::uint64_t check, bool wants_backward, Ranking& ranking) {
    evaluator_.prepare(position);
    const Destinations men = mechanics_.destinations(position);
    std::array<ScoredMove, MoveList::kCapacity + kIntsAtOnce> moves;
    int size = ranking.size;
    if (ranking.key == check) {
      std::ranges::copy(ranking.moves, moves.begin());
    } else {
      ranking.volatility = static_cast<std::uint8_t>(evaluator_.volatility());
      size = add_scores(men, true, false, moves.data(), 0);
    }
    // A move backward is hardly ever the best by its static score, but none may be missed in a proof.
    const bool has_backward =
        wants_backward || std::all_of(moves.begin(), moves.begin() + size,
                                      [](ScoredMove scored) { return scored.score() < -kMaxEstimate; });
    if (has_backward) size = add_scores(men, false, true, moves.data(), size);
    if (size == 0) moves[size++] = {Move::pass(), evaluator_.score_after(Move::pass())};

    ranking.key = check;
    ranking.size = static_cast<std::uint8_t>(std::min(size, Ranking::kCapacity));
    ranking.has_backward = has_backward;
    ranking.is_whole = has_backward && size < Ranking::kCapacity;
    keep_best(moves.data(), size, ranking);
  }

  int add_scores(const Destinations& men, bool forward, bool backward, ScoredMove* moves, int size) {
    const int before = size;
    for (int i = 0; i < men.size; ++i) {
      const Bitboard ahead = not_behind(evaluator_.side(), men.from[i]);
      for (const Square to : SquaresOf(men.to[i] & ((forward ? ahead : 0) | (backward ? ~ahead : 0))))
        moves[size++] = {Move::between(men.from[i], to), 0};
    }
    evaluator_.score_all({moves + before, moves + size});
    counter_.count(size - before);
    return size;
  }

  static void keep_best(ScoredMove* moves, int size, Ranking& ranking) {
    std::array<ScoredMove, Ranking::kCapacity + 1> sorted{};
    place_by_rank<Ranking::kCapacity>(moves, size,
                                      [&](int index, int place) { sorted[place] = moves[index]; });
    std::copy_n(sorted.begin(), Ranking::kCapacity, ranking.moves.begin());
  }

  const Mechanics& mechanics_;
  Evaluator& evaluator_;
  NodeCounter& counter_;
  struct Kept : AlignedByHand {
    std::array<Ranking, kSlots> slots;
  };
  std::unique_ptr<Kept> kept_ = std::make_unique<Kept>();
};

CORNERSTONE_END_HOT
}  // namespace cornerstone::ugolki

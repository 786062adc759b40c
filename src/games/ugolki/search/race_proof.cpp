#include "games/ugolki/search/race_proof.h"

#include <algorithm>

#include "games/ugolki/search/diagonals.h"

namespace cornerstone::ugolki {
namespace {

// A fastest move that keeps to the open squares, or no change if there is none.
Bitboard after_fastest_move(const RaceTable& table, Bitboard army, Bitboard closed) {
  const int moves = table.moves_to_finish(army);
  for (const Square from : SquaresOf(army)) {
    // Closed squares stand in the way like men, but none is near enough to be jumped over.
    for (const Square to : SquaresOf(reach_of(from, army | closed))) {
      if (table.moves_to_finish(army ^ bit(from) ^ bit(to)) < moves) return army ^ bit(from) ^ bit(to);
    }
  }
  return army;
}

}  // namespace

bool RaceProof::holds(const Position& position) {
  constexpr std::size_t kMostPositions = 4000;
  if (const Outcome outcome = mechanics_.outcome(position); outcome.is_over()) {
    return outcome.winner ? outcome.winner == runner_ : claim_ == Claim::at_least_draw;
  }
  const int own_moves = table_.moves_to_finish(position, runner_);
  if (own_moves == table_.beyond()) return false;
  const int other_moves = table_.moves_to_finish(position, opposite(runner_));
  const int lead = position.turn == runner_ ? lead_in_race(position, own_moves, other_moves)
                                            : -lead_in_race(position, other_moves, own_moves);
  if (lead < (claim_ == Claim::win ? kOneMove : 0)) return false;

  const std::uint64_t key = mechanics_.key(position);
  if (const auto found = known_.find(key); found != known_.end()) return found->second;
  counter_.count();
  if (runs_untouched(position)) return true;
  if (known_.size() >= kMostPositions || counter_.must_stop()) return false;
  const bool result =
      position.turn == runner_ ? holds_after_some_move(position) : holds_after_every_move(position);
  return known_[key] = result;
}

bool RaceProof::holds_after_some_move(const Position& position) {
  const int needed = table_.moves_to_finish(position, runner_);
  MoveList moves;
  mechanics_.generate(position, moves);
  return std::ranges::any_of(moves, [&](Move move) {
    const Position next = Mechanics::after(position, move);
    return table_.moves_to_finish(next, runner_) < needed && holds(next);
  });
}

bool RaceProof::holds_after_every_move(const Position& position) {
  MoveList list;
  mechanics_.generate(position, list);
  // Those that end nearest the runner are the likeliest to refute the claim.
  std::vector<Move> moves(list.begin(), list.end());
  std::ranges::stable_sort(moves, {}, [&](Move move) { return steps_to_far_corner(runner_, move.to & 63); });
  return std::ranges::all_of(moves, [&](Move move) { return holds(Mechanics::after(position, move)); });
}

// An army that touches no enemy gains one diagonal a move at most. If the runner stays two diagonals ahead of
// that to the end, neither side can block the other or use him as a bridge, and the lone distances decide.
bool RaceProof::runs_untouched(const Position& position) const {
  Bitboard army = set_seen_by(runner_, position.men(runner_));
  int front = 0;
  for (const Square man : SquaresOf(set_seen_by(runner_, position.men(opposite(runner_))))) {
    front = std::max(front, diagonal_of(man));
  }
  const auto is_clear = [&] { return front < 13 && (army & kBelowDiagonal[front + 2]) == 0; };
  const bool gets_reply = first_player(position) == runner_;
  for (int ply = position.ply; is_clear(); ++ply) {
    const Side turn = (ply - position.ply) % 2 == 0 ? position.turn : opposite(position.turn);
    const bool is_in = army == table_.target();
    if (is_in && (turn == runner_ || !gets_reply)) return true;
    // A lone run knows nothing of the move limit, nor of the ban on mirroring.
    if (ply >= mechanics_.limit_ply() || (ply == mechanics_.mirror_ply() && turn == runner_)) return false;
    if (turn != runner_) {
      ++front;
      continue;
    }
    const Bitboard next = after_fastest_move(table_, army, kBelowDiagonal[front + 1]);
    if (next == army) return false;
    army = next;
  }
  return false;
}

}  // namespace cornerstone::ugolki

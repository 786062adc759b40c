// The search that labels self-play. It is small and apart from the engine's, so that tuning the engine does
// not change what training makes.
#pragma once

#include <algorithm>
#include <array>

#include "games/reversi/eval/evaluate.h"
#include "games/reversi/search/small_solver.h"
#include "games/reversi/train/self_play.h"
#include "search/model.h"
#include "search/scored_moves.h"

namespace cornerstone::reversi {
CORNERSTONE_BEGIN_HOT

// Its callers' boards must have a move. Scores are in hundredths.
class Labeller {
 public:
  explicit Labeller(const Net& net) : net_(net) {}

  Choice look_ahead(Board board, int depth) {
    Codes codes;
    codes.read(board.own, board.enemy);
    return search(codes, board, depth, -kInfinity, kInfinity);
  }

  // The score that such a search gives one move. The depth is at least 2.
  int look_at(Board board, Move move, int depth) {
    Codes codes;
    codes.read(board.own, board.enemy);
    return search_move(codes, board, move.to, depth - 1, -kInfinity, kInfinity);
  }

  // The exact margin, found by stepping from a guess at it.
  int solve(Board board, int guess) {
    int lower = -kBestMargin, upper = kBestMargin;
    for (int threshold = guess / kDisc | 1; lower < upper;) {
      threshold = std::clamp(threshold, lower + 1, upper - 1);
      const int answer = small_solver_.solve<Effort::kMostSolvedEmpties>(board, threshold);
      if (answer > threshold) {
        lower = answer;
      } else {
        upper = answer;
      }
    }
    return kDisc * lower;
  }

  // The lowest square that keeps the exact score.
  Move move_keeping(Board board, int score) {
    Bitboard moves = moves_of(board);
    const int margin = score / kDisc;
    while (count(moves) > 1 &&
           -small_solver_.solve<Effort::kMostSolvedEmpties>(after(board, lowest(moves)), 1 - margin) < margin)
      moves &= moves - 1;
    return Move::at(lowest(moves));
  }

 private:
  static constexpr int kCacheBits = 12;

  // A move that looks this much worse than the best so far is not searched.
  static int futility_margin(int depth) { return 200 + 50 * depth; }

  // The mover's score for a move, by the net alone. One move's search repeats much of the last one's.
  [[gnu::noinline, gnu::flatten]] int static_score_after(const Codes& codes, Board board, Square square) {
    const Bitboard flips = flips_at(board, square);
    const Board child = board.after(square, flips);
    CacheEntry& cached = cache_[child.key() >> (64 - kCacheBits)];
    if (cached.board != child) {
      Codes next;
      next.follow_move(codes, square, flips);
      cached = {child, -estimate(net_, next, child.own, child.enemy)};
    }
    return cached.score;
  }

  Choice search_last_ply(const Codes& codes, Board board, int beta) {
    Bitboard& killer = killers_[count(board.empty())];
    Choice best{Move::pass(), -kInfinity};
    for (Bitboard moves = moves_of(board); moves != 0 && best.score < beta;) {
      const Square square = lowest((moves & killer) != 0 ? killer : moves);
      moves ^= bit(square);
      if (const int score = static_score_after(codes, board, square); score > best.score)
        best = {Move::at(square), score};
    }
    killer = bit(best.move.to);
    return best;
  }

  Choice search(const Codes& codes, Board board, int depth, int alpha, int beta) {
    if (depth == 1) return search_last_ply(codes, board, beta);
    ScoredMoves<kSquares> moves;
    for (const Square square : SquaresOf(moves_of(board)))
      moves.add(Move::at(square), static_score_after(codes, board, square));
    Choice best{Move::pass(), -kInfinity};
    while (const std::optional<Move> move = moves.take_best()) {
      const int floor = std::max(alpha, best.score);
      if (moves.taken() > 1 && moves.priority_at(moves.taken() - 1) + futility_margin(depth) < floor) break;
      const int score = search_move(codes, board, move->to, depth - 1, floor, beta);
      if (score > best.score) best = {*move, score};
      if (score >= beta) break;
    }
    return best;
  }

  int search_move(const Codes& codes, Board board, Square square, int depth, int alpha, int beta) {
    const Bitboard flips = flips_at(board, square);
    const Board child = board.after(square, flips);
    Codes next;
    next.follow_move(codes, square, flips);
    if (moves_of(child) != 0) return -search(next, child, depth, -beta, -alpha).score;
    if (moves_of(child.after_pass()) == 0) return kDisc * final_margin(child.enemy, child.own);
    next.follow_pass(next);
    return search(next, child.after_pass(), depth, alpha, beta).score;
  }

  struct CacheEntry {
    Board board{};
    int score = 0;
  };

  const Net& net_;
  SmallSolver small_solver_;
  std::array<Bitboard, kSquares> killers_{};  // the latest best move, by empty squares
  std::vector<CacheEntry> cache_ = std::vector<CacheEntry>(std::size_t{1} << kCacheBits);
};

CORNERSTONE_END_HOT
}  // namespace cornerstone::reversi

// Searches to the end of the game, with null windows only. At the last stage its answers are exact.
#pragma once

#include <algorithm>
#include <optional>

#include "games/reversi/search/small_solver.h"
#include "games/reversi/search/solver_guide.h"
#include "games/reversi/search/solver_threads.h"

namespace cornerstone::reversi {
CORNERSTONE_BEGIN_HOT

class Solver {
 public:
  Solver(Midgame& midgame, const WorkerSetup& setup)
      : counter_(midgame.counter()),
        table_(setup.table),
        guide_(midgame, setup.table),
        threads_(setup.table, setup.claims) {}

  void set_stage(int stage, bool seeks_only_result) {
    stage_ = stage;
    widest_margin_ = seeks_only_result ? 2 : kBestMargin;
  }

  // MTD(f): the margin if it lies strictly between alpha and beta, and otherwise a bound. All are in
  // hundredths.
  int solve(Board board, int alpha, int beta) {
    int lower = -widest_margin_, upper = widest_margin_;
    int threshold = first_guess(board) | 1;
    while (lower < upper && kDisc * lower < beta && kDisc * upper > alpha && !is_interrupted()) {
      threshold = std::clamp(threshold, lower + 1, upper - 1);
      while (kDisc * (threshold + 1) <= alpha) threshold += 2;
      while (kDisc * (threshold - 1) >= beta) threshold -= 2;
      const int answer = null_window(board, threshold);
      if (answer > threshold) {
        lower = std::min(answer, widest_margin_);
      } else {
        upper = std::max(answer, -widest_margin_);
      }
    }
    return kDisc * (kDisc * lower >= beta ? lower : upper);
  }

  // A move that reaches this margin, if the table has one or it is quick to find. There must be a move.
  std::optional<Move> move_reaching(Board board, int margin, bool must_be_sure) {
    if (count(board.empty()) > SmallSolver::kMostEmpties + 1) {
      const SolverEntry known = table_.find(board);
      const bool is_known = known.settles(margin - 1, must_be_sure ? kExactStage : 1) &&
                            !known.move.is_pass() && known.bounds.lower >= margin;
      return is_known ? std::optional(known.move) : std::nullopt;
    }
    for (const Square square : SquaresOf(moves_of(board))) {
      if (-null_window(after(board, square), 1 - margin) >= margin) return Move::at(square);
    }
    return std::nullopt;
  }

 private:
  struct NullWindow {
    Board board;
    int empties;
    int threshold;
  };

  bool is_interrupted() const { return counter_.has_stopped() || threads_.is_overtaken(); }

  int first_guess(Board board) {
    const Bounds known = table_.find(board).bounds;
    if (known.lower > -kBestMargin) return known.lower;
    if (known.upper < kBestMargin) return known.upper - 1;
    guide_.look_at(board);
    return guide_.static_score() / kDisc;
  }

  // Answers like `Bounds`, unless it is interrupted. A small endgame that is forecast to be costly gets the
  // net's order too.
  int null_window(Board board, int threshold, bool is_costly = false) {
    const int empties = count(board.empty());
    if (empties <= SmallSolver::kMostEmpties && !is_costly) {
      const int answer = small_solver_.solve(board, threshold);
      counter_.count(small_solver_.take_nodes());
      return answer;
    }
    const Bitboard moves = moves_of(board);
    if (moves == 0) {
      if (moves_of(board.after_pass()) == 0) return final_margin(board.own, board.enemy);
      return -null_window(board.after_pass(), -threshold);
    }
    if (counter_.must_stop()) return 0;
    const NullWindow window{board, empties, threshold};
    if (!threads_.shares(empties)) return search_node(window, moves);
    while (true) {
      threads_.begin(board, threshold, stage_);
      const int margin = search_node(window, moves);
      if (!threads_.end()) return margin;
    }
  }

  int search_node(const NullWindow& window, Bitboard moves) {
    const auto& [board, empties, threshold] = window;
    if (const std::optional<int> cap = stability_.cap(board, empties, threshold)) return *cap;
    const SolverEntry known = table_.find(board);
    if (known.settles(threshold, stage_)) return trust(known, threshold);

    const std::uint64_t probcuts_before = probcuts_;
    std::optional<Choice> best = transposition_cutoff(window, moves);
    if (!best && stage_ < kExactStage && empties > SmallSolver::kMostEmpties) {
      if (const std::optional<int> margin = probcut(window)) return *margin;
    }
    if (!best) best = try_moves(window, moves, known.move);
    if (is_interrupted()) return 0;
    table_.record(board, probcuts_ == probcuts_before ? kExactStage : stage_, threshold, best->score,
                  best->move);
    return best->score;
  }

  int trust(const SolverEntry& entry, int threshold) {
    if (entry.stage < kExactStage) ++probcuts_;
    return entry.bounds.answer(threshold);
  }

  std::optional<int> probcut(const NullWindow& window) {
    guide_.look_at(window.board);
    const Prediction prediction = guide_.predict_side(window.empties, window.threshold, stage_);
    if (prediction == Prediction::unsure) return std::nullopt;
    ++probcuts_;
    return window.threshold + (prediction == Prediction::above ? 1 : -1);
  }

  // The enhanced transposition cutoff: a move that is already known to be good enough.
  std::optional<Choice> transposition_cutoff(const NullWindow& window, Bitboard moves) {
    if (window.empties - 1 <= SmallSolver::kMostEmpties) {
      for (const Square square : SquaresOf(moves)) {
        const int least = -small_solver_.upper_bound(after(window.board, square));
        if (least > window.threshold) return Choice{Move::at(square), least};
      }
      return std::nullopt;
    }
    std::array<Board, kSquares> children;
    for (const Square square : SquaresOf(moves)) {
      children[square] = after(window.board, square);
      table_.prefetch(children[square]);
    }
    for (const Square square : SquaresOf(moves)) {
      const SolverEntry known = table_.find(children[square]);
      if (known.stage >= stage_ && -known.bounds.upper > window.threshold) {
        return Choice{Move::at(square), -trust(known, -window.threshold)};
      }
    }
    return std::nullopt;
  }

  Choice try_moves(const NullWindow& window, Bitboard untried, Move hash_move) {
    Choice best{Move::pass(), -kBestMargin};
    if (!hash_move.is_pass() && has(untried, hash_move.to)) {
      if (is_decided_by(hash_move, window, 0, best)) return best;
      untried ^= bit(hash_move.to);
    }
    ScoredMoves<kSquares> moves;
    Bitboard costly = 0;
    if (count(untried) > 1) {
      guide_.look_at(window.board);
      costly = guide_.rank(untried, window.threshold, stage_, moves);
    } else if (untried != 0) {
      moves.add(Move::at(lowest(untried)), 0);
    }
    // The first move usually decides, so all threads join in on it. A later one that is taken can wait.
    while (const std::optional<Move> move = moves.take_best()) {
      const bool may_wait = threads_.shares(window.empties - 1) && !best.move.is_pass();
      if (may_wait && threads_.is_taken(after(window.board, move->to).key())) continue;
      if (is_decided_by(*move, window, costly, best)) return best;
      untried ^= bit(move->to);
    }
    for (int i = 0; untried != 0; ++i) {
      const Move move = moves.move_at(i);
      if (has(untried, move.to) && is_decided_by(move, window, costly, best)) break;
      untried &= ~bit(move.to);
    }
    return best;
  }

  // Searches a move, and says whether that ends the work on the node.
  bool is_decided_by(Move move, const NullWindow& window, Bitboard costly, Choice& best) {
    counter_.count();
    const int margin = -null_window(after(window.board, move.to), -window.threshold, has(costly, move.to));
    if (margin >= best.score) best = {move, margin};
    return margin > window.threshold || is_interrupted();
  }

  NodeCounter& counter_;
  SolverTable table_;
  SolverGuide guide_;
  SolverThreads threads_;
  StabilityCutoff stability_;
  SmallSolver small_solver_;
  int stage_ = kExactStage;
  int widest_margin_ = kBestMargin;  // any wider one counts as this
  std::uint64_t probcuts_ = 0;       // an answer that added none is exact, whatever the stage
};

CORNERSTONE_END_HOT
}  // namespace cornerstone::reversi

// Searches to the end of the game, with null windows only. At the last stage its answers are exact.
#pragma once

#include <algorithm>
#include <optional>

#include "games/reversi/search/scout.h"
#include "games/reversi/search/teamwork.h"

namespace cornerstone::reversi {
CORNERSTONE_BEGIN_HOT

class Solver {
 public:
  Solver(Midgame& midgame, const WorkerSetup& setup)
      : counter_(midgame.counter()),
        table_(setup.table),
        scout_(midgame, setup.table),
        team_(setup.table, setup.claims) {}

  void set_stage(int stage) { stage_ = stage; }

  // The margin if it lies strictly between alpha and beta, and otherwise a bound. All are in hundredths.
  int solve(Board board, int alpha, int beta) {
    int lower = -kBestMargin, upper = kBestMargin;
    int threshold = first_guess(board) | 1;
    while (lower < upper && kDisc * lower < beta && kDisc * upper > alpha && !is_interrupted()) {
      threshold = std::clamp(threshold, lower + 1, upper - 1);
      while (kDisc * (threshold + 1) <= alpha) threshold += 2;
      while (kDisc * (threshold - 1) >= beta) threshold -= 2;
      const int answer = ask(board, threshold);
      (answer > threshold ? lower : upper) = answer;
    }
    return kDisc * (kDisc * lower >= beta ? lower : upper);
  }

  // A move that reaches this margin, if the table has one or it is quick to find. There must be a move.
  std::optional<Move> move_reaching(Board board, int margin, bool must_be_sure) {
    if (count(board.empty()) > kMostEmptiesFinished + 1) {
      const Finding known = table_.find(board);
      const bool is_known = known.settles(margin - 1, must_be_sure ? kExactStage : 1) &&
                            !known.move.is_pass() && known.bounds.lower >= margin;
      return is_known ? std::optional(known.move) : std::nullopt;
    }
    for (const Square square : SquaresOf(moves_of(board))) {
      if (-ask(after(board, square), 1 - margin) >= margin) return Move::at(square);
    }
    return std::nullopt;
  }

 private:
  static constexpr int kMostEmptiesFinished = 11;

  struct Question {
    Board board;
    int empties;
    int threshold;
  };

  bool is_interrupted() const { return counter_.has_stopped() || team_.is_overtaken(); }

  int first_guess(Board board) {
    const Bounds known = table_.find(board).bounds;
    if (known.lower > -kBestMargin) return known.lower;
    if (known.upper < kBestMargin) return known.upper - 1;
    scout_.look_at(board);
    return scout_.static_score() / kDisc;
  }

  // Answers like `Bounds`, unless it is interrupted.
  int ask(Board board, int threshold) {
    const int empties = count(board.empty());
    if (empties <= kMostEmptiesFinished) {
      const int answer = finisher_.solve(board, threshold);
      counter_.count(finisher_.take_nodes());
      return answer;
    }
    const Bitboard moves = moves_of(board);
    if (moves == 0) {
      if (moves_of(board.after_pass()) == 0) return final_margin(board.own, board.enemy);
      return -ask(board.after_pass(), -threshold);
    }
    if (counter_.must_stop()) return 0;
    const Question question{board, empties, threshold};
    if (!team_.shares(empties)) return answer(question, moves);
    while (true) {
      team_.begin(board, threshold, stage_);
      const int margin = answer(question, moves);
      if (!team_.end()) return margin;
    }
  }

  int answer(const Question& question, Bitboard moves) {
    const auto& [board, empties, threshold] = question;
    if (const std::optional<int> cap = cap_by_stability(board, empties, threshold)) return *cap;
    const Finding known = table_.find(board);
    if (known.settles(threshold, stage_)) return trust(known, threshold);

    const std::uint64_t guesses_before = guesses_;
    std::optional<Choice> best = look_up_children(question, moves);
    if (!best && stage_ < kExactStage) {
      if (const std::optional<int> margin = guess(question)) return *margin;
    }
    if (!best) best = try_moves(question, moves, known.move);
    if (is_interrupted()) return 0;
    table_.record(board, guesses_ == guesses_before ? kExactStage : stage_, threshold, best->score,
                  best->move);
    return best->score;
  }

  int trust(const Finding& finding, int threshold) {
    if (finding.stage < kExactStage) ++guesses_;
    return finding.bounds.answer(threshold);
  }

  std::optional<int> guess(const Question& question) {
    scout_.look_at(question.board);
    const Prediction prediction = scout_.predict_side(question.empties, question.threshold, stage_);
    if (prediction == Prediction::unsure) return std::nullopt;
    ++guesses_;
    return question.threshold + (prediction == Prediction::above ? 1 : -1);
  }

  // A move that is already known to be good enough: the enhanced transposition cutoff.
  std::optional<Choice> look_up_children(const Question& question, Bitboard moves) {
    if (question.empties - 1 <= kMostEmptiesFinished) return std::nullopt;
    std::array<Board, kSquares> children;
    for (const Square square : SquaresOf(moves)) {
      children[square] = after(question.board, square);
      table_.prefetch(children[square]);
    }
    for (const Square square : SquaresOf(moves)) {
      const Finding known = table_.find(children[square]);
      if (known.stage >= stage_ && -known.bounds.upper > question.threshold) {
        return Choice{Move::at(square), -trust(known, -question.threshold)};
      }
    }
    return std::nullopt;
  }

  Choice try_moves(const Question& question, Bitboard untried, Move hash_move) {
    Choice best{Move::pass(), -kBestMargin};
    if (!hash_move.is_pass() && has(untried, hash_move.to)) {
      if (is_decided_by(hash_move, question, best)) return best;
      untried ^= bit(hash_move.to);
    }
    ScoredMoves<kSquares> moves;
    if (count(untried) > 1) {
      scout_.look_at(question.board);
      scout_.rank(untried, question.empties, question.threshold, moves);
    } else if (untried != 0) {
      moves.add(Move::at(lowest(untried)), 0);
    }
    // The first move usually decides, so all threads join in on it. A later one that is taken can wait.
    while (const std::optional<Move> move = moves.take_best()) {
      const bool may_wait = team_.shares(question.empties - 1) && !best.move.is_pass();
      if (may_wait && team_.is_taken(after(question.board, move->to).key())) continue;
      if (is_decided_by(*move, question, best)) return best;
      untried ^= bit(move->to);
    }
    for (int i = 0; untried != 0; ++i) {
      const Move move = moves.move_at(i);
      if (has(untried, move.to) && is_decided_by(move, question, best)) break;
      untried &= ~bit(move.to);
    }
    return best;
  }

  // Searches a move, and says whether that ends the work on the question.
  bool is_decided_by(Move move, const Question& question, Choice& best) {
    counter_.count();
    const int margin = -ask(after(question.board, move.to), -question.threshold);
    if (margin >= best.score) best = {move, margin};
    return margin > question.threshold || is_interrupted();
  }

  NodeCounter& counter_;
  SolverTable table_;
  Scout scout_;
  Teamwork team_;
  Finisher finisher_;
  int stage_ = kExactStage;
  std::uint64_t guesses_ = 0;  // an answer that added none is exact, whatever the stage
};

CORNERSTONE_END_HOT
}  // namespace cornerstone::reversi

// Runs the net along the line that is being searched, and keeps its recent answers.
#pragma once

#include <array>

#include "games/reversi/eval/evaluate.h"
#include "games/reversi/search/children.h"
#include "search/model.h"

namespace cornerstone::reversi {
CORNERSTONE_BEGIN_HOT

// A move, with the static evaluation of the position after it.
struct EvaluatedMove {
  Square square;
  int score;  // for the side that moves there
  int volatility;
  Board child;
  Bitboard replies;
  Bitboard next_moves;  // the mover's own, if the enemy were to pass

  void take(Judgement of_child) {
    score = -of_child.score;
    volatility = of_child.volatility;
  }
};

class Evaluator {
 public:
  explicit Evaluator(const Net& net) : net_(net) {}

  Bitboard moves_at(const Node& node) const { return line_[node.height].moves; }

  void set_root(const Position& root) {
    line_[0].codes.read(root.mover, root.waiting);
    enter({root, 0});
  }

  [[gnu::flatten]] Node play(const Node& node, Move move) {
    const Position& position = node.position;
    const int height = node.height + 1;
    if (move.is_pass()) [[unlikely]] {
      line_[height].codes.follow_pass(line_[node.height].codes);
      return enter({position.next(position.mover, position.waiting), height});
    }
    const Bitboard flips = flips_at(Board::of(position), move.to);
    line_[height].codes.follow_move(line_[node.height].codes, move.to, flips);
    return enter({position.next(position.mover | flips | bit(move.to), position.waiting ^ flips), height});
  }

  Judgement judgement_of(const Node& node) {
    const Board board = Board::of(node.position);
    const std::uint64_t key = board.key();
    if (const std::uint64_t cached = slot_of(key); holds(cached, key)) return unpacked(cached);
    return judge_and_keep(key, line_[node.height].codes, board, moves_at(node), moves_of(board.after_pass()));
  }

  // Makes the moves on these squares, without judging them, and returns how many there are.
  static int make_moves(const Node& node, Bitboard squares, EvaluatedMove* evaluated) {
    const Board board = Board::of(node.position);
    const int size = count(squares);
    alignas(Batch) std::array<Bitboard, kSquares> flips, replies, next_moves;
    Bitboard rest = squares;
    for (int first = 0; first < size; first += kBatchSize, rest = Children::rest_of(rest)) {
      const Children children(board, rest);
      store_vector(&flips[first], children.flips);
      store_vector(&replies[first], children.replies);
      store_vector(&next_moves[first], playable_in_each(children.enemy, children.own));
    }

    for (int i = 0; i < size; ++i, squares &= squares - 1) {
      evaluated[i] = {.square = lowest(squares),
                      .child = board.after(lowest(squares), flips[i]),
                      .replies = replies[i],
                      .next_moves = next_moves[i]};
    }
    return size;
  }

  void follow(Codes& codes, const Node& node, const EvaluatedMove& move) const {
    codes.follow_move(line_[node.height].codes, move.square, node.position.waiting ^ move.child.own);
  }

  // Makes the moves and judges them. Each step is taken for all of them before the next, so that their waits
  // for memory overlap.
  [[gnu::noinline, gnu::flatten]] int evaluate_moves(const Node& node, Bitboard squares,
                                                     EvaluatedMove* evaluated) {
    const int size = make_moves(node, squares, evaluated);
    std::array<std::uint64_t, kSquares> keys;
    for (int i = 0; i < size; ++i) keys[i] = evaluated[i].child.key();
    Bitboard unknown = 0;
    for (int i = 0; i < size; ++i) {
      const std::uint64_t cached = slot_of(keys[i]);
      evaluated[i].take(unpacked(cached));
      unknown |= Bitboard{!holds(cached, keys[i])} << i;
    }

    std::array<Codes, kSquares> codes;
    for (const int i : BitsOf(unknown)) follow(codes[i], node, evaluated[i]);
    for (const int i : BitsOf(unknown)) {
      EvaluatedMove& move = evaluated[i];
      move.take(judge_and_keep(keys[i], codes[i], move.child, move.replies, move.next_moves));
    }
    return size;
  }

 private:
  static constexpr int kCacheBits = 14;  // a larger cache misses the core's own, and is slower

  struct Step {
    Codes codes;
    Bitboard moves;
  };

  Node enter(const Node& node) {
    line_[node.height].moves = moves_of(Board::of(node.position));
    return node;
  }

  std::uint64_t& slot_of(std::uint64_t key) { return cache_[key >> (64 - kCacheBits)]; }
  static bool holds(std::uint64_t cached, std::uint64_t key) { return cached >> 24 == key << 24 >> 24; }
  static Judgement unpacked(std::uint64_t cached) {
    return {static_cast<std::int16_t>(cached), static_cast<std::uint8_t>(cached >> 16)};
  }

  Judgement judge_and_keep(std::uint64_t key, const Codes& codes, Board board, Bitboard moves,
                           Bitboard enemy_moves) {
    const Judgement judgement = judge(net_, codes, board.own, board.enemy, moves, enemy_moves);
    slot_of(key) = key << 24 | judgement.volatility << 16 | static_cast<std::uint16_t>(judgement.score);
    return judgement;
  }

  const Net& net_;
  std::array<Step, kMaxHeight + 1> line_{};
  // Ordering, pruning and deepening all ask about the same positions. Each word is 40 bits of a key, a
  // volatility and a score.
  std::array<std::uint64_t, 1 << kCacheBits> cache_{};
};

CORNERSTONE_END_HOT
}  // namespace cornerstone::reversi

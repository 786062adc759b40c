#include <cmath>

#include "base/random.h"
#include "games/reversi/rules.h"
#include "games/reversi/train/labeller.h"
#include "games/reversi/train/self_play.h"

namespace cornerstone::reversi {
CORNERSTONE_BEGIN_HOT

class SelfPlay {
 public:
  SelfPlay(const Net& net, const Effort& effort, std::uint64_t seed)
      : labeller_(net), effort_(effort), random_(seed) {}

  void play_game(std::vector<train::Sample>& samples) {
    play_turns();
    double later = 0;
    for (auto turn = turns_.rbegin(); turn != turns_.rend(); ++turn) {
      const double label = turn->stands_alone
                               ? turn->score
                               : turn->score + effort_.lambda * (later + turn->regret - turn->score);
      if (count(turn->board.empty()) > kFewEmpties || random_.chance(kPercentKeptWithFewEmpties))
        samples.push_back(train::Sample::of(turn->board.position(), static_cast<int>(std::lround(label))));
      later = turn->follows_pass ? label : -label;
    }
  }

 private:
  static constexpr int kFewestRandomPlies = 2, kMostRandomPlies = 12;
  static constexpr int kPercentKeptClose = 75;
  // The solver needs no net this near the end, so few such positions are kept.
  static constexpr int kFewEmpties = 8, kPercentKeptWithFewEmpties = 20;

  struct Turn {
    Board board;
    int score;          // by search, for the mover
    int regret;         // how much less the search gave the move played, which later labels must not count
    bool stands_alone;  // later labels add nothing: the score is exact, or the move played was random
    bool follows_pass;
  };

  // In most games it is chiefly the leader who errs, which keeps the game close; in the rest it is the
  // trailer.
  static bool is_prone(int score, bool keeps_close) { return (score > 0) == keeps_close; }

  // A search meets mostly positions that follow a bad move, so the games have some.
  bool wants_to_stray(int score, bool keeps_close) {
    constexpr int kOftenPercent = 16, kSeldomPercent = 4;
    return random_.chance(is_prone(score, keeps_close) ? kOftenPercent : kSeldomPercent);
  }

  // A search's leaves follow moves that were chosen at a glance, often because the net overrates them. A net
  // that has seen only well-chosen moves flatters whoever moved last, and scores swing with the depth's
  // parity.
  Move hasty_or_best(Board board, const Choice& best, bool keeps_close) {
    constexpr int kDeepestGlance = 2, kOftenPercent = 62, kSeldomPercent = 38;
    if (effort_.depth <= kDeepestGlance ||
        !random_.chance(is_prone(best.score, keeps_close) ? kOftenPercent : kSeldomPercent))
      return best.move;
    return labeller_.look_ahead(board, 1 + random_.below(kDeepestGlance)).move;
  }

  Move random_move(Bitboard moves) {
    for (int skipped = random_.below(count(moves)); skipped > 0; --skipped) moves &= moves - 1;
    return Move::at(lowest(moves));
  }

  // `expected` is the exact score, if the last turn has shown it.
  Choice choose(Board board, std::optional<int> expected) {
    if (!is_solved(board)) return labeller_.look_ahead(board, effort_.depth);
    const int score = expected ? *expected : labeller_.solve(board, labeller_.look_ahead(board, 2).score);
    return {labeller_.move_keeping(board, score), score};
  }

  bool is_solved(Board board) const { return count(board.empty()) <= effort_.solved_empties; }

  void play_turns() {
    turns_.clear();
    const int random_plies = kFewestRandomPlies + random_.below(kMostRandomPlies - kFewestRandomPlies + 1);
    const bool keeps_close = random_.chance(kPercentKeptClose);
    std::optional<int> expected;
    bool has_passed = false;
    for (Board board = start_; moves_of(board) != 0;) {
      const Choice best = choose(board, expected);
      const bool strays = std::ssize(turns_) < random_plies || wants_to_stray(best.score, keeps_close);
      const Move move = strays ? random_move(moves_of(board)) : hasty_or_best(board, best, keeps_close);
      const bool is_exact = is_solved(board);
      const bool stands_alone = is_exact || (strays && move != best.move);
      const int regret =
          stands_alone || move == best.move ? 0 : best.score - labeller_.look_at(board, move, effort_.depth);
      turns_.push_back({board, best.score, regret, stands_alone, has_passed});
      board = after(board, move.to);
      has_passed = moves_of(board) == 0;
      if (has_passed) board = board.after_pass();
      expected.reset();
      if (is_exact && move == best.move) expected = has_passed ? best.score : -best.score;
    }
    turns_.back().stands_alone = true;
  }

  Labeller labeller_;
  Effort effort_;
  Random random_;
  Board start_ = Board::of(ReversiRules().start());
  std::vector<Turn> turns_;
};

CORNERSTONE_END_HOT

template <CpuLevel level>
std::vector<train::Sample> SelfPlayBuild<level>::get(const Net& net, const Effort& effort, int games,
                                                     std::uint64_t seed) {
  SelfPlay self_play(net, effort, seed);
  std::vector<train::Sample> samples;
  for (int game = 0; game < games; ++game) self_play.play_game(samples);
  return samples;
}

template struct SelfPlayBuild<kHotLevel>;

}  // namespace cornerstone::reversi

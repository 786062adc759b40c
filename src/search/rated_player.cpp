#include "search/rated_player.h"

#include <algorithm>
#include <vector>

#include "search/game_search.h"
#include "search/scores.h"

namespace cornerstone {
namespace {

class RatedPlayer {
 public:
  RatedPlayer(const Rules& rules, const Task& task, const Temperament& temperament, Worker& worker,
              std::uint64_t seed, Budget& budget)
      : rules_(rules),
        task_(task),
        plain_(search_of(rules.kind()).plain),
        style_(rated_style_of(rules.kind())),
        faults_(temperament),
        worker_(worker),
        budget_(budget),
        random_(seed) {}

  Report play() {
    glance(moves_in_mind());
    keep_best(std::max(task_.lines, rounded(faults_.candidates)));
    const int depth = calculate(std::min(task_.max_depth, rounded(faults_.depth)));
    keep_best(task_.lines);
    Report report{.depth = depth, .nodes = budget_.nodes(), .milliseconds = budget_.elapsed_ms()};
    for (Candidate& candidate : candidates_) report.lines.push_back(std::move(candidate.line));
    return report;
  }

 private:
  struct Candidate {
    Line line;
    int naive_score;
    int bias;  // an error of judgement, which calculation does not remove
  };

  int rounded(int hundredths) { return (hundredths + random_.below(100)) / 100; }

  // Three even spreads make nearly a bell curve, but one that has no wild values.
  int error() {
    int sum = 0;
    for (int i = 0; i < 3; ++i) sum += random_.below(2 * faults_.noise + 1) - faults_.noise;
    return sum;
  }

  // The other side's moves are harder to see than one's own.
  bool overlooks(const Position& position, Move move) {
    int hurdles = (position.turn == task_.position.turn ? 0 : 1) +
                  (style_.obscurity != nullptr ? style_.obscurity(rules_, position, move) : 0);
    for (; hurdles > 0; --hurdles) {
      if (random_.chance(faults_.oversight)) return true;
    }
    return false;
  }

  std::vector<Move> moves_in_mind() {
    std::vector<Move> moves;
    for (const Move move : task_.moves) {
      if (!overlooks(task_.position, move)) moves.push_back(move);
    }
    if (moves.empty()) moves = task_.moves;
    if (random_.chance(faults_.habit))
      return plain_.shortlist(rules_, task_.position, moves, Level::hard, random_);
    if (style_.keep_to_duties != nullptr) style_.keep_to_duties(rules_, task_.position, moves, random_);
    return moves;
  }

  Report look(const Position& position, std::vector<Move> moves, int lines, int depth) {
    return worker_.think(
        {.position = position, .moves = std::move(moves), .lines = lines, .max_depth = depth}, budget_, {});
  }

  void glance(const std::vector<Move>& moves) {
    for (Line& line : look(task_.position, moves, static_cast<int>(moves.size()), 1).lines) {
      const Position next = rules_.after(task_.position, line.move());
      const int naive_score = rules_.outcome(next).is_over()
                                  ? line.score.centi
                                  : -blend(plain_.evaluate(next, Level::easy),
                                           plain_.evaluate(next, Level::medium), faults_.greed);
      const bool waits = !task_.progress.moves.empty() && !task_.progress.has(line.move());
      candidates_.push_back({std::move(line), naive_score, error() - (waits ? task_.progress.margin : 0)});
    }
  }

  // Keeps the candidates that hold up best, and returns the depth that it reached.
  int calculate(int depth) {
    constexpr int kLinesWeighed = 3;
    if (depth < 2) return 1;
    std::vector<Move> moves;
    for (const Candidate& candidate : candidates_) moves.push_back(candidate.line.move());
    const Report report = look(task_.position, moves, std::max(task_.lines, kLinesWeighed), depth);
    std::vector<Candidate> calculated;
    for (const Line& line : report.lines) {
      Candidate& candidate =
          calculated.emplace_back(candidates_[std::ranges::find(moves, line.move()) - moves.begin()]);
      candidate.line = as_foreseen(line, std::min(depth, report.depth));
    }
    candidates_ = std::move(calculated);
    return report.depth;
  }

  // The line with the best reply that the player notices.
  Line as_foreseen(Line line, int depth) {
    const Position next = rules_.after(task_.position, line.move());
    std::vector<Move> replies;
    while (line.moves.size() > 1 && overlooks(next, line.moves[1])) {
      if (replies.empty()) replies = rules_.legal_moves(next);
      std::erase(replies, line.moves[1]);
      if (replies.empty()) break;
      const Line reply = look(next, replies, 1, std::max(1, depth - 1)).best();
      line.moves.resize(1);
      line.moves.insert(line.moves.end(), reply.moves.begin(), reply.moves.end());
      // With a reply left out, it proves nothing.
      line.score = {.centi = std::clamp(-reply.score.centi, -kMaxEstimate, kMaxEstimate)};
    }
    return line;
  }

  static int blend(int first, int second, int percent) {
    return (first * percent + second * (100 - percent)) / 100;
  }

  // A result that the player has calculated to the end is beyond doubt.
  int worth(const Candidate& candidate) const {
    const Score& score = candidate.line.score;
    if (score.mate) return score.centi;
    return blend(candidate.naive_score, score.centi, faults_.naivety) + candidate.bias;
  }

  void keep_best(int count) {
    std::ranges::stable_sort(candidates_, std::greater(),
                             [this](const Candidate& candidate) { return worth(candidate); });
    candidates_.resize(std::min<std::size_t>(candidates_.size(), count));
  }

  const Rules& rules_;
  const Task& task_;
  const PlainStyle& plain_;
  const RatedStyle& style_;
  const Temperament& faults_;
  Worker& worker_;
  Budget& budget_;
  Random random_;
  std::vector<Candidate> candidates_;
};

}  // namespace

Report play_at_rating(const Rules& rules, const Task& task, const Temperament& temperament, Worker& worker,
                      std::uint64_t seed, Budget& budget) {
  return RatedPlayer(rules, task, temperament, worker, seed, budget).play();
}

}  // namespace cornerstone

#include "search/levels.h"

#include <algorithm>

#include "search/game_search.h"
#include "search/model.h"

namespace cornerstone {
namespace {

class LookAhead {
 public:
  LookAhead(const Rules& rules, Level level, Budget& budget)
      : rules_(rules), style_(search_of(rules.kind()).plain), level_(level) {
    counter_.start(budget);
  }

  NodeCounter& counter() { return counter_; }

  // The move's line, for the side that makes it. Depth 1 cannot be stopped.
  Line line_of(const Position& position, Move move, int depth, int height = 1, int alpha = -kInfinity,
               int beta = kInfinity) {
    counter_.count();
    const Position next = rules_.after(position, move);
    const Outcome outcome = rules_.outcome(next);
    Line line{{move}, {}};
    if (outcome.is_over()) {
      line.score.centi = -style_.final_score(next, outcome, height);
    } else if (depth == 1) {
      line.score.centi = -style_.evaluate(next, level_);
    } else {
      const Line reply = best_line(next, depth - 1, height + 1, -beta, -alpha);
      line.moves.insert(line.moves.end(), reply.moves.begin(), reply.moves.end());
      line.score.centi = -reply.score.centi;
    }
    return line;
  }

 private:
  Line best_line(const Position& position, int depth, int height, int alpha, int beta) {
    Line best{{}, {.centi = -kInfinity}};
    for (const Move move : rules_.legal_moves(position)) {
      if (best.score.centi >= beta || counter_.must_stop()) break;
      Line line = line_of(position, move, depth, height, std::max(alpha, best.score.centi), beta);
      if (line.score.centi > best.score.centi) best = std::move(line);
    }
    return best;
  }

  const Rules& rules_;
  const PlainStyle& style_;
  Level level_;
  NodeCounter counter_;
};

}  // namespace

Report play_plainly(const Rules& rules, const Task& task, Level level, std::uint64_t seed, Budget& budget) {
  constexpr int kHardDepth = 3;
  const PlainStyle& style = search_of(rules.kind()).plain;
  Random random(seed);
  std::vector<Move> moves = style.shortlist(rules, task.position, task.moves, level, random);
  random.shuffle(moves);

  LookAhead look_ahead(rules, level, budget);
  Report report;
  for (const int depth : {1, level == Level::hard ? std::min(kHardDepth, task.max_depth) : 1}) {
    if (depth == report.depth) break;
    std::vector<Line> lines;
    for (const Move move : moves) {
      Line& line = lines.emplace_back(look_ahead.line_of(task.position, move, depth));
      if (is_estimate(line.score.centi)) line.score.centi += random.below(style.noise + 1);
      line.score = score_from(line.score.centi);
    }
    if (look_ahead.counter().has_stopped()) break;
    std::ranges::stable_sort(lines, std::greater(), [](const Line& line) { return line.score.centi; });
    lines.resize(std::min<std::size_t>(lines.size(), task.lines));
    report = {.lines = std::move(lines), .depth = depth};
  }
  look_ahead.counter().flush();
  report.nodes = budget.nodes();
  report.milliseconds = budget.elapsed_ms();
  // That every move on a shortlist loses proves nothing about the others, so the level's estimate stands.
  if (moves.size() < task.moves.size() && report.best().score.mate.value_or(0) < 0) {
    for (Line& line : report.lines) line.score = {.centi = style.evaluate(task.position, level)};
  }
  return report;
}

}  // namespace cornerstone

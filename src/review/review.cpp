#include "review/review.h"

#include <algorithm>

#include "book/shelf.h"
#include "engine/advisor.h"
#include "search/scores.h"
#include "search/symmetric_moves.h"

namespace cornerstone::review {
namespace {

// Of a move, from the best line after it.
Line line_through(Move move, const Line& later) {
  constexpr std::size_t kLongestLine = 64;
  Line line{{move}, {.centi = -later.score.centi}};
  line.moves.insert(line.moves.end(), later.moves.begin(), later.moves.end());
  line.moves.resize(std::min(line.moves.size(), kLongestLine));
  if (later.score.exact) line.score.exact = -*later.score.exact;
  if (later.score.mate) line.score = score_from(line.score.centi + (line.score.centi > 0 ? -1 : 1));
  return line;
}

// Of a move that ends the game.
Line last_line(const Rules& rules, Move move, const Position& end) {
  if (const std::optional<int> margin = final_margin(rules.kind(), end))
    return {{move}, {.centi = -100 * *margin, .exact = -*margin}};
  const int score = -score_of_result(end, rules.outcome(end), 1);
  return {{move}, score == 0 ? Score{.exact = 0} : score_from(score)};
}

bool cannot_be_bettered(const Score& score) { return score.mate > 0 || score.exact == kSquares; }

class Reviewer {
 public:
  Reviewer(Searcher& searcher, Game game, const Effort& effort)
      : searcher_(searcher), game_(std::move(game)), effort_(effort) {}

  Review run(const std::function<void(std::size_t)>& on_progress) {
    Review review;
    std::optional<Line> later;
    if (!game_.is_over()) {
      const Line best = search(game_.position()).best();
      review.next = describe(best, best, true);
      later = review.next->explanation.best;
    }
    while (const std::optional<Move> move = game_.last_move()) {
      const Line played =
          later ? line_through(*move, *later) : last_line(game_.rules(), *move, game_.position());
      game_.take_back();
      later = review.moves.emplace_back(describe(played, best_beside(played), effort_.explains_sound_moves))
                  .explanation.best;
      if (on_progress) on_progress(review.moves.size());
    }
    std::ranges::reverse(review.moves);
    return review;
  }

 private:
  static constexpr int kAsideMegabytes = 2;

  const coach::Scale& scale() const { return game_.kind()->coach().scale; }

  Report search(const Position& position, std::vector<Move> only_moves = {}) {
    const Limits limits = effort_.limits_in(game_.kind(), position);
    // A position that is to be solved needs more than the book's estimate.
    if (Report known = books_.report(game_.rules(), position, only_moves);
        !known.lines.empty() && limits == effort_.limits) {
      nodes_ = effort_.limits.nodes.value_or(kDefaultNodes);
      return known;
    }
    Report report =
        searcher_.search(game_.rules(), position, {.limits = limits, .only_moves = std::move(only_moves)});
    nodes_ = std::min(report.nodes, effort_.limits.nodes.value_or(kDefaultNodes));
    return report;
  }

  Line closer_look(Move move) {
    const Position next = game_.rules().after(game_.position(), move);
    return game_.rules().outcome(next).is_over() ? last_line(game_.rules(), move, next)
                                                 : line_through(move, search(next).best());
  }

  // The position's best line, which is the one played unless another is better.
  Line best_beside(const Line& played) {
    const std::vector<Move> others = moves_unlike(game_, played.move());
    if (others.empty() || played.score.exact == kSquares) return played;
    if (effort_.limits_in(game_.kind(), game_.position()) != effort_.limits) {
      // With the move played among them, the solver need only refute the others.
      const Line solved = search(game_.position()).best();
      return solved.score.centi > played.score.centi ? solved : played;
    }
    return best_among(others, played);
  }

  // The move played has had a search of its own, with hindsight. So one that seems clearly better gets a
  // search of its own too, before the player is blamed.
  Line best_among(std::vector<Move> others, const Line& played) {
    constexpr int kMostDoubts = 2;
    Line best = played;
    bool is_proved = played.score.is_proved();
    for (int doubts = 0; doubts < kMostDoubts && !others.empty(); ++doubts) {
      const Line seeming = search(game_.position(), others).best();
      is_proved = is_proved && seeming.score.is_proved();
      const bool is_doubted =
          !seeming.score.is_proved() && seeming.score.centi >= best.score.centi + scale().inaccuracy;
      Line rival = is_doubted ? closer_look(seeming.move()) : seeming;
      // The best of several estimates tends to be too high, so of two the lower counts.
      if (!rival.score.is_proved()) rival.score.centi = std::min(rival.score.centi, seeming.score.centi);
      if (rival.score.centi > best.score.centi) best = rival;
      if (seeming.score.centi < best.score.centi + scale().inaccuracy) break;
      const std::vector<Move> unlike = moves_unlike(game_, seeming.move());
      std::erase_if(others, [&](Move move) { return std::ranges::count(unlike, move) == 0; });
    }
    // A move's proved score is the position's only if no other move can be better.
    if (!is_proved && !cannot_be_bettered(best.score)) {
      best.score = {.centi = best.score.mate ? -scale().blunder : best.score.centi};
    }
    return best;
  }

  // These searches have a table of their own, so that asking for them changes no score.
  MoveReview describe(const Line& played, const Line& best, bool explains_if_sound) {
    const Control control;
    Limits limits{.depth = effort_.limits.depth, .nodes = effort_.limits.nodes.value_or(kDefaultNodes)};
    Advisor advisor(aside_, game_, limits, control);
    aside_.forget();
    const bool is_explained = explains_if_sound || !coach::compare(game_, played, best).is_sound();
    MoveReview review{
        is_explained ? advisor.explain(played, best, nodes_ / 2) : coach::explain(game_, played, best),
        game_.kind()->coach().phase(game_), game_.legal_moves().size() > 1};
    if (effort_.values_every_move)
      review.values =
          in_keeping(advisor.values(books_.report(game_.rules(), game_.position())), played, best);
    return review;
  }

  // The values come from a lesser search, which may not contradict the two lines that the review rests on.
  std::vector<Line> in_keeping(std::vector<Line> values, const Line& played, const Line& best) const {
    const SymmetricMoves symmetric(game_.rules(), game_.position());
    for (Line& value : values) {
      if (value.score.centi > best.score.centi)
        value.score = best.score.mate ? best.score : Score{.centi = best.score.centi};
      for (const Line& known : {best, played})
        value = symmetric.image_beginning(known, value.move()).value_or(value);
    }
    std::ranges::stable_sort(values, std::greater(), [&](const Line& line) {
      return std::pair(line.score.centi, line.move() == best.move());
    });
    return values;
  }

  Searcher& searcher_;
  book::Shelf books_;
  Searcher aside_{kAsideMegabytes};
  Game game_;  // up to the move in hand
  const Effort& effort_;
  std::uint64_t nodes_ = 0;  // of the last search
};

}  // namespace

Limits Effort::limits_in(GameKind kind, const Position& position) const {
  const bool is_solved = kind->properties.is_solvable && count(position.empty()) <= exact_empties;
  return is_solved ? Limits{.depth = kMaxDepth} : limits;
}

Review review_game(Searcher& searcher, const Game& game, const Effort& effort,
                   const std::function<void(std::size_t)>& on_progress) {
  searcher.forget();
  return Reviewer(searcher, game, effort).run(on_progress);
}

}  // namespace cornerstone::review

#include "review/review.h"

#include <algorithm>
#include <cmath>

#include "base/error.h"
#include "base/text.h"
#include "engine/advisor.h"
#include "review/defeat.h"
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

// The best line of a position, and whether its score is proved for the position too: a proof of one move says
// nothing of the others.
struct Choice {
  Line line;
  bool is_proved = false;

  Line for_the_position() const { return is_proved ? line : Line{line.moves, {.centi = line.score.centi}}; }
};

class Reviewer {
 public:
  Reviewer(Searcher& searcher, Game game, const Options& options, int komi)
      : searcher_(searcher), game_(std::move(game)), options_(options), whites_komi_(komi) {
    hint_searcher_.set_weights(searcher.weights());
  }

  Review run(const std::function<void(std::size_t)>& on_progress) {
    Review review;
    std::optional<Line> later;
    if (!game_.is_over()) {
      later = search(game_.position()).best();
      review.next = describe(*later, {*later, later->score.is_proved()}, true);
    }
    while (const std::optional<Move> move = game_.last_move()) {
      const Line played =
          later ? line_through(*move, *later) : last_line(game_.rules(), *move, game_.position());
      game_.take_back();
      const Choice best = best_beside(played);
      review.moves.push_back(describe(played, best, options_.explains_sound_moves));
      later = best.for_the_position();
      if (on_progress) on_progress(review.moves.size());
    }
    std::ranges::reverse(review.moves);
    return review;
  }

 private:
  // As an engine's hints have by default, so that the two search the same tree.
  static constexpr int kHintMegabytes = 2;

  const coach::Scale& scale() const { return game_.kind()->coach().scale; }
  int komi() const { return game_.position().turn == Side::white ? whites_komi_ : -whites_komi_; }
  bool is_to_be_solved() const { return options_.solves(game_.kind(), game_.position()); }
  Report book_report() const { return options_.books.report(game_.rules(), game_.position()); }

  Control new_control() const { return Control::within(options_.control); }

  void give_up_if_stopped() const {
    if (options_.control != nullptr && options_.control->is_stopped())
      throw Error(ErrorCode::stopped, "the review was stopped");
  }

  Report search(const Position& position, std::vector<Move> only_moves = {}) {
    const std::uint64_t usual_nodes = options_.limits.nodes.value_or(kDefaultNodes);
    // A position that is to be solved needs more than the book's estimate.
    if (Report known = options_.books.report(game_.rules(), position, only_moves);
        !known.lines.empty() && !options_.solves(game_.kind(), position)) {
      nodes_ = usual_nodes;
      return known;
    }
    Limits limits = options_.limits_in(game_.kind(), position);
    if (!limits.any()) limits.nodes = kDefaultNodes;
    Report report = searcher_.search(game_.rules(), position,
                                     {.limits = limits, .only_moves = std::move(only_moves)}, new_control());
    give_up_if_stopped();
    nodes_ = std::min(report.nodes, usual_nodes);
    return report;
  }

  Line search_after(Move move) {
    const Position next = game_.rules().after(game_.position(), move);
    return game_.rules().outcome(next).is_over() ? last_line(game_.rules(), move, next)
                                                 : line_through(move, search(next).best());
  }

  // A margin and an estimate can differ in rank one way and in size the other. Then neither is the better.
  bool is_better(const Score& score, const Score& other) const {
    return coach::outranks(game_, score, other, komi()) && score.centi >= other.centi;
  }

  // The position's best line, which is the one played unless another is better.
  Choice best_beside(const Line& played) {
    const std::vector<Move> others = moves_unlike(game_, played.move());
    if (others.empty() || played.score.exact == kSquares) return {played, played.score.is_proved()};
    if (!is_to_be_solved()) {
      const Choice best = best_among(others, played);
      // An estimate is no way out of a position that is proved lost.
      const bool is_hopeless = played.score.mate.value_or(0) < 0 && !best.line.score.is_proved() &&
                               game_.kind()->coach().is_lost(game_.rules(), game_.position());
      return is_hopeless ? Choice{played, true} : best;
    }
    // With the move played among them, the solver need only refute the others.
    const Line solved = search(game_.position()).best();
    return {is_better(solved.score, played.score) ? solved : played, true};
  }

  // The move played has had a search of its own, with hindsight. So one that seems clearly better gets a
  // search of its own too, before the player is blamed.
  Choice best_among(std::vector<Move> others, const Line& played) {
    constexpr int kMostVerified = 2, kMostVerifiedWhenLost = 4;
    Line best = played;
    bool are_all_proved = played.score.is_proved();
    for (int verified = 0; !others.empty(); ++verified) {
      // A loss is the position's only once every move is proved to lose, so then the search goes on.
      const bool is_lost = best.score.mate.value_or(0) < 0;
      if (!is_lost && verified >= kMostVerified) {
        are_all_proved = false;
        break;
      }
      const Line seeming = search(game_.position(), others).best();
      const bool is_verified = !seeming.score.is_proved() && verified < kMostVerifiedWhenLost &&
                               seeming.score.centi >= best.score.centi + scale().inaccuracy;
      Line rival = is_verified ? search_after(seeming.move()) : seeming;
      // The best of several estimates tends to be too high, so of two the lower counts.
      if (!rival.score.is_proved()) rival.score.centi = std::min(rival.score.centi, seeming.score.centi);
      are_all_proved = are_all_proved && rival.score.is_proved();
      if (is_better(rival.score, best.score)) best = rival;
      if (seeming.score.is_proved()) break;
      const std::vector<Move> unlike = moves_unlike(game_, seeming.move());
      std::erase_if(others, [&](Move move) { return std::ranges::count(unlike, move) == 0; });
      if (!is_verified || seeming.score.centi < best.score.centi + scale().inaccuracy) {
        are_all_proved = are_all_proved && others.empty();
        break;
      }
    }
    return {best, are_all_proved || best.score.mate > 0 || best.score.exact == kSquares};
  }

  // Whether `hint` would pass the move, or `go` play it, with the same limits and so with no hindsight. A
  // move that is proved to lose a game that seemed open must be the expert's very choice.
  bool expert_agrees_with(const Line& played) {
    if (is_to_be_solved()) return false;
    Report best = book_report();
    hint_searcher_.forget();
    if (best.lines.empty())
      best =
          hint_searcher_.search(game_.rules(), game_.position(), {.limits = options_.limits}, new_control());
    hint_searcher_.forget();
    const Control control = new_control();
    Advisor advisor(hint_searcher_, game_, options_.limits, control);
    const coach::Verdict verdict =
        coach::compare(game_, advisor.line_of(played.move(), best), best.best(), {komi()});
    const bool throws_away = coach::proved_fate(game_, played.score, komi()) == coach::Fate::loses &&
                             best.best().score.centi + komi() > -scale().mistake;
    if (throws_away ? verdict.grade == coach::Grade::best : verdict.is_sound()) return true;
    return !best.is_from_book && advisor.line_if_played(played.move());
  }

  // These searches have a table of their own, so that asking for them changes no score.
  MoveReview describe(const Line& played, const Choice& best, bool explains_if_sound) {
    coach::Circumstances circumstances{komi()};
    const bool seems_sound = coach::compare(game_, played, best.line, circumstances).is_sound();
    circumstances.expert_agrees = !seems_sound && expert_agrees_with(played);
    const Control control = new_control();
    const Limits limits{.depth = options_.limits.depth,
                        .nodes = options_.limits.nodes.value_or(kDefaultNodes)};
    Advisor advisor(hint_searcher_, game_, limits, control);
    hint_searcher_.forget();
    MoveReview review{explains_if_sound || !seems_sound
                          ? advisor.explain(played, best.line, nodes_ / 2, circumstances)
                          : coach::explain(game_, played, best.line, circumstances),
                      game_.kind()->coach().phase(game_), game_.legal_moves().size() > 1};
    review.explanation.verdict.is_exact &= best.is_proved;
    if (options_.values_every_move)
      review.values = in_keeping(advisor.values(book_report()), played, best.line);
    give_up_if_stopped();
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
  Searcher hint_searcher_{kHintMegabytes};
  Game game_;  // up to the move in hand
  const Options& options_;
  int whites_komi_;
  std::uint64_t nodes_ = 0;  // of the last search
};

}  // namespace

bool Options::solves(GameKind kind, const Position& position) const {
  return kind->properties.is_solvable && count(position.empty()) <= exact_empties;
}

Limits Options::limits_in(GameKind kind, const Position& position) const {
  return solves(kind, position) ? Limits{.depth = kMaxDepth} : limits;
}

Review review_game(Searcher& searcher, const Game& game, const Options& options,
                   const std::function<void(std::size_t)>& on_progress) {
  return review_game(searcher, records::Record{game}, options, on_progress);
}

Review review_game(Searcher& searcher, const records::Record& record, const Options& options,
                   const std::function<void(std::size_t)>& on_progress) {
  searcher.forget();
  Review review = Reviewer(searcher, record.game, options, komi_of(record)).run(on_progress);
  if (const std::optional<records::Result> result = record.result(); result && result->winner)
    review.defeat = defeat_of(record.game, review, opposite(*result->winner));
  return review;
}

int komi_of(const records::Record& record) {
  const double komi = parse_decimal(trim(record.tags.get("KM"))).value_or(0);
  const bool counts = record.game.kind()->properties.final_margin != nullptr && std::abs(komi) <= kSquares &&
                      (record.declared || !record.game.is_over());
  return counts ? static_cast<int>(std::lround(100 * komi)) : 0;
}

}  // namespace cornerstone::review

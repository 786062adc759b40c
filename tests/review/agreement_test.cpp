// `analyze`, `hint` and `explain` are held to each other, and to the one order of scores, over seeded games.
#include "coach/hint.h"
#include "core/notation.h"
#include "engine/engine.h"
#include "records/reader.h"
#include "review/forms.h"
#include "review/wording.h"
#include "search/searches.h"
#include "support/catch.h"

namespace cornerstone::test {
namespace {

using coach::Grade;

// A proved loss, then estimates and draws, then a proved win. Written without the coach's own code.
std::pair<int, int> place_of(const Score& score) {
  const int result = score.mate.value_or(score.exact.value_or(0));
  if (score.mate) return {result > 0 ? 1 : -1, -result};
  return {int{result > 0} - int{result < 0}, score.centi};
}

// What must hold of any verdict, in a review or from `explain`.
void check_verdict(const Game& game, const coach::Explanation& explanation) {
  const Score &given = explanation.line.score, &best = explanation.best.score;
  const coach::Verdict& verdict = explanation.verdict;
  const std::string text = coach::judgement(game, explanation, coach::Language::en);
  INFO(text);
  if (explanation.line.move() == explanation.best.move()) CHECK(given == best);
  if (place_of(given) >= place_of(best) && !(given.mate && given.mate == best.mate)) CHECK(verdict.loss == 0);
  if (place_of(given) < place_of(best)) CHECK(verdict.loss > 0);
  CHECK((verdict.grade == Grade::best) == (verdict.loss == 0));
  if (contains(text, "as good as the expert")) CHECK(given.is_proved() == best.is_proved());
  CHECK(contains(text, "It is a mistake") == (name_of(verdict.grade) == "mistake"));
  CHECK(contains(text, "It is a blunder") ==
        (name_of(verdict.grade) == "blunder" || verdict.grade == Grade::decisive));
  CHECK(contains(text, "It is a blunder") == (name_of(verdict.mark) == "??"));
  if (contains(text, "a little worse")) {
    CHECK((!explanation.reasons.empty() || contains(text, "The better line is")));
    for (const coach::Reason& reason : explanation.reasons)
      CHECK_FALSE(reason.code().starts_with("avoided_"));
  }
}

struct Seen {
  int marked = 0, experts_moves = 0, proved = 0;
};

void check_game(const Game& whole, const Limits& limits, Seen& seen) {
  Searcher searcher(1);
  const review::Review found = review::review_game(searcher, whole, {.limits = limits});
  Engine engine;
  Game game(whole.shared_rules(), whole.start());
  for (const review::MoveReview& move : found.moves) {
    const coach::Explanation& row = move.explanation;
    INFO(game.rules().settings_text()
         << ", " << game.rules().position_text(game.position()) << ": " << move_text(row.line.move()));
    check_verdict(game, row);
    CHECK(place_of(row.best.score) >= place_of(row.line.score));
    CHECK(review::units_of(row.best.score) >= review::units_of(row.line.score));

    engine.set_game(game);
    const coach::Explanation hinted = engine.hint(std::nullopt, limits).explanation;
    const coach::Explanation judged = engine.hint(row.line.move(), limits).explanation;
    check_verdict(game, judged);
    engine.clear_hash();
    const Move played = engine.search({.purpose = Purpose::play, .limits = limits}).best().move();
    if (played == row.line.move() && engine.book_report().lines.empty()) {
      CHECK(row.verdict.is_sound());
      CHECK((judged.verdict.is_sound() || judged.line.score.is_proved()));
    } else {
      CHECK(judged.best.move() == hinted.line.move());
      CHECK(judged.best.score == hinted.line.score);
    }
    if (hinted.line.move() == row.line.move()) {
      CHECK(judged.verdict.grade == Grade::best);
      ++seen.experts_moves;
    }
    if (place_of(row.line.score).first < 0 ? judged.is_best() : judged.verdict.is_sound())
      CHECK(row.verdict.is_sound());
    if (judged.line.score.is_proved() && row.line.score.is_proved())
      CHECK(place_of(judged.line.score).first == place_of(row.line.score).first);
    seen.marked += row.verdict.is_sound() ? 0 : 1;
    seen.proved += row.line.score.is_proved() ? 1 : 0;
    game.play(row.line.move());
  }
}

}  // namespace

TEST_CASE("A review, a hint and a judged move agree in seeded games") {
  struct Case {
    GameKind kind;
    std::string_view settings;
    Level white, black;
  };
  Seen seen;
  std::uint64_t seed = 0;
  for (const Case& each : {Case{ugolki::kKind, "9", Level::hard, Level::expert},
                           Case{ugolki::kKind, "9 deadline 18", Level::expert, Level::easy},
                           Case{ugolki::kKind, "10 limit 25", Level::medium, Level::expert},
                           Case{ugolki::kKind, "16 limit 45", Level::expert, Level::hard},
                           Case{reversi::kKind, "", Level::expert, Level::hard},
                           Case{reversi::kKind, "", Level::medium, Level::expert}})
    check_game(self_played(each.kind, each.settings, each.white, each.black, ++seed), {.nodes = 4000}, seen);
  CHECK(seen.marked >= 10);
  CHECK(seen.experts_moves >= 50);
  CHECK(seen.proved >= 10);
}

TEST_CASE("The move that go plays is not marked, though a hint prefers another") {
  Game game = game_from(ugolki::kKind, "limit 80", "7w/5ww1/8/wwb5/wbb5/3b4/b2bww2/bbbw4 b 63");
  Engine engine;
  engine.set_game(game);
  const Move played = engine.search(engine.new_request()).best().move();
  CHECK(engine.hint(played).explanation.verdict.is_sound());
  game.play(played);
  Searcher searcher(1);
  CHECK(review::review_game(searcher, game, {}).moves[0].explanation.verdict.is_sound());
}

TEST_CASE("A move that is proved to win is not marked beside a larger estimate") {
  const Game game = records::parse_record(
                        "fen 5w2/5w2/wbb3ww/2w1w3/3w1w2/bb6/bbb5/bb6 w 60 moves "
                        "c5d5 b6b5 d4d6 b5c5 d5f5 c6c4 e5g7 c5c1 f4f6 c4c3")
                        .game;
  Searcher searcher(1);
  const review::Review found = review::review_game(searcher, game, {.limits = {.nodes = 50'000}});
  CHECK(found.moves[3].explanation.verdict.is_sound());
  Seen seen;
  check_game(game, {.nodes = 50'000}, seen);
}

}  // namespace cornerstone::test

// Every reason is true of its position, and of one of the two moves only.
#include <fstream>
#include <sstream>

#include "coach/claims.h"
#include "coach/game_coach.h"
#include "coach/hint.h"
#include "coach/reversi_claims.h"
#include "coach/ugolki_claims.h"
#include "core/notation.h"
#include "engine/engine.h"
#include "search/searches.h"
#include "support/paths.h"

namespace cornerstone::test {
namespace {

using Codes = std::set<std::string_view>;

// The sentence names no square and no count that is not in the reason, and each count has its right form.
void check_words(const coach::Reason& reason) {
  std::set<Square> known = {reason.about.move().to};
  std::set<std::string> numbers;
  for (const coach::Term& term : reason.terms) {
    if (const auto* const move = std::get_if<Move>(&term)) known.insert(move->to);
    if (const auto* const number = std::get_if<int>(&term)) numbers.insert(std::to_string(*number));
    if (const auto* const squares = std::get_if<std::vector<Square>>(&term))
      known.insert(squares->begin(), squares->end());
  }
  for (const coach::Language language : coach::kLanguages) {
    const std::string text = coach::sentence_for(reason, language);
    const Claims claims = claims_in(text, language);
    const bool is_true =
        text.find_first_of("{}|\n") == std::string::npos &&
        std::ranges::all_of(claims.squares, [&](Square square) { return known.contains(square); }) &&
        std::ranges::all_of(claims.counts, [&](const std::string& counted) {
          return numbers.contains(counted.substr(0, counted.find(' ')));
        });
    if (!is_true) FAIL_CHECK(text);
  }
}

// As much of the reason's line as its hint puts into words, and at least the move and the reply.
Line line_as_shown(const Game& game, const coach::Reason& reason, coach::Language language) {
  const std::string text = coach::advice(game, {reason.about, reason.about, {}, {reason}}, language);
  Line shown = reason.about;
  while (shown.moves.size() > 2 && !contains(text, moves_text(shown.moves))) shown.moves.pop_back();
  return shown;
}

void check_pair(const Game& game, const Line& line, const Line& other, const Checks& checks, Codes& seen) {
  const coach::Variation own(game, line), others(game, other);
  const PlainLine plain(own), plain_other(others);
  for (const auto find : {game.kind()->coach().merits, game.kind()->coach().flaws}) {
    for (coach::Reason reason : find(own, others)) {
      reason.about = line;
      INFO(game.rules().position_text(game.position())
           << ": " << reason.code() << " of " << moves_text(line.moves) << " beside "
           << moves_text(other.moves));
      const auto holds_in = [&](const PlainLine& followed) {
        return checks.at(reason.idea->code)({reason, followed, plain_other, game.rules(), game.position()});
      };
      const coach::Language language = coach::kLanguages[game.moves().size() % coach::kLanguages.size()];
      const Line shown = line_as_shown(game, reason, language);
      CHECK(holds_in(PlainLine(coach::Variation(game, shown))));
      if (!reason.idea->needs_line()) CHECK(holds_in(plain));
      if (seen.insert(reason.idea->code).second || game.moves().size() % 8 == 0) check_words(reason);
    }
  }
}

// The best move beside a few others, both ways round.
void check_position(const Game& game, const Checks& checks, Codes& seen, Random& random) {
  static Searcher searcher(1);
  std::vector<Move> moves = game.legal_moves();
  if (moves.size() < 2) return;
  random.shuffle(moves);
  moves.resize(std::min<std::size_t>(moves.size(), 3));
  const Limits limits{.depth = count(game.position().empty()) <= 12 ? kMaxDepth : 6};
  const Line best = search(searcher, game, {.limits = limits}).best();
  for (const Move move : moves) {
    if (move == best.move()) continue;
    const Line line = search(searcher, game, {.limits = limits, .only_moves = {move}}).best();
    check_pair(game, best, line, checks, seen);
    check_pair(game, line, best, checks, seen);
  }
}

void check_game(Game game, const Checks& checks, Codes& seen, Random& random) {
  while (!game.moves().empty()) {
    game.take_back();
    check_position(game, checks, seen, random);
  }
}

void check_all_seen_and_listed(const Checks& checks, const Codes& seen) {
  std::ostringstream manual;
  manual << std::ifstream(source_dir() / "src/coach/reasons.md").rdbuf();
  for (const auto& entry : checks) {
    INFO(entry.first);
    CHECK(seen.contains(entry.first));
    CHECK(contains(manual.str(), "`" + std::string(entry.first) + "`"));
  }
}

std::vector<std::string> codes_for(const Game& game, std::optional<std::string_view> move = std::nullopt) {
  Engine engine;
  engine.set_game(game);
  const Hint hint = engine.hint(move ? std::optional(game.parse_move(*move)) : std::nullopt);
  std::vector<std::string> codes;
  for (const coach::Reason& reason : hint.explanation.reasons) codes.push_back(reason.code());
  return codes;
}

}  // namespace

TEST_CASE("Every claim of Reversi's reasons holds on the board") {
  Random random(1);
  Codes seen;
  for (std::uint64_t seed = 0; seed < 8; ++seed) {
    const Game game = seed % 2 == 0 ? random_game(make_rules(reversi::kKind), random)
                                    : self_played(reversi::kKind, "", Level::hard, Level::medium, seed);
    check_game(game, reversi_claims::kChecks, seen, random);
  }
  for (int trial = 0; trial < 4; ++trial)
    check_game(game_from(reversi::kKind, "", "", "e6f4e3f6g5d6e7f5c5"), reversi_claims::kChecks, seen,
               random);
  // Rare in play: a wipe-out suffered, and a pass after the reply.
  for (const auto& [opening, bad, better] :
       {std::tuple("e6f4e3f6g5d6e7", "f5 c5", "g6"), {"d3c3b3b2f5a3", "a1 c1 pass", "c4 e3"}}) {
    const Game game = game_from(reversi::kKind, "", "", opening);
    const std::string start(opening);
    const auto line_of = [&](std::string_view moves, Score score) {
      const std::vector<Move> all =
          game_from(reversi::kKind, "", "", start + ' ' + std::string(moves)).moves();
      return Line{{all.begin() + std::ssize(game.moves()), all.end()}, score};
    };
    check_pair(game, line_of(bad, {.exact = -64}), line_of(better, {}), reversi_claims::kChecks, seen);
  }
  check_all_seen_and_listed(reversi_claims::kChecks, seen);
}

TEST_CASE("Every claim of Ugolki's reasons holds on the board") {
  Random random(2);
  Codes seen;
  for (const char* settings : {"9", "12", "3x4 first black", "10 deadline 25", "16 limit 50"}) {
    check_game(self_played(ugolki::kKind, settings, Level::hard, Level::medium, 1), ugolki_claims::kChecks,
               seen, random);
    check_game(random_game(make_rules(ugolki::kKind, settings), random, 90), ugolki_claims::kChecks, seen,
               random);
  }
  check_game(self_played(ugolki::kKind, "12 limit 50", Level::expert, Level::medium, 1),
             ugolki_claims::kChecks, seen, random);
  check_all_seen_and_listed(ugolki_claims::kChecks, seen);
}

TEST_CASE("A man who misses the deadline is named by the square where he stands now") {
  const Game game = game_from(ugolki::kKind, "", "4bwww/5www/6ww/2bb4/3bb1b1/2b1b3/8/wb6 w 74");
  const auto line_of = [&](std::string_view moves, Score score) {
    return Line{game_from(ugolki::kKind, "", game.rules().position_text(game.position()), moves).moves(),
                score};
  };
  const Line lost = line_of("g6f6 b1b2 a1b1 g4g3 f6g6", {-30995, -3});
  const coach::Explanation explanation = coach::explain(game, lost, line_of("a1c1 b1b2", {}));
  REQUIRE(explanation.reasons.front().code() == "rule_40");
  for (const coach::Language language : coach::kLanguages) {
    CHECK(claims_in(coach::sentence_for(explanation.reasons.front(), language), language).squares ==
          std::vector{*parse_square("a1")});
    CHECK_CONTAINS(coach::judgement(game, explanation, language), moves_text(lost.moves));
  }
}

TEST_CASE("A man who goes home and is walled in is named by the square that he goes to") {
  const std::string start = "2b1w3/1b1ww1b1/2w1ww1b/3b1www/4w1bw/2bb2b1/1b1b2w1/1b6 b 67";
  const Game game = game_from(ugolki::kKind, "12", start);
  const Line played{game_from(ugolki::kKind, "12", start, "g4g8 g2g4 g8f8 f6d8 d2f6 c6d6 b1a1 e4f4").moves()};
  const Line best{game_from(ugolki::kKind, "12", start, "b1a1 e7c7 g7f7 e4f4 h6g6 f6d6 f7f6").moves()};
  const std::vector<coach::Reason> flaws = game.kind()->coach().flaws({game, played}, {game, best});
  const auto walled_in = std::ranges::find(flaws, "walled_in", &coach::Reason::code);
  REQUIRE(walled_in != flaws.end());
  CHECK(std::get<std::vector<Square>>(walled_in->terms.front()) ==
        std::vector{*parse_square("f6"), *parse_square("h6"), *parse_square("g7"), *parse_square("f8")});
  Codes seen;
  check_pair(game, played, best, ugolki_claims::kChecks, seen);
}

TEST_CASE("A corner that both lines lose is no reason") {
  const std::string start = "-XXXXX--OXXOOX--OXXXXOOOOXOXXOOO-XXOXXOOXXXXXXX---OXOO-X-OOOOO-- O";
  const Game game = game_from(reversi::kKind, "", start);
  const Line played{game_from(reversi::kKind, "", start, "b7 a8 a7 g8 g2 h1 g1 h2 a1 h6 g7 a5").moves(),
                    {200, {}, 2}};
  const Line best{game_from(reversi::kKind, "", start, "g2 h1 g1 h6 h8 h2 a1 g8 a5 a8 g7 a7 b7").moves(),
                  {600, {}, 6}};
  const std::vector<coach::Reason> flaws = game.kind()->coach().flaws({game, played}, {game, best});
  CHECK_FALSE(flaws.empty());
  for (const coach::Reason& reason : flaws) CHECK(reason.code() != "loses_corner");
}

TEST_CASE("A move along a named opening is called theory") {
  Engine engine;
  engine.set_game(game_from(reversi::kKind, "", "", "f5d6c3"));
  const auto text_for = [&](std::string_view move) {
    const Hint hint = engine.hint(engine.game().parse_move(move), {.nodes = 2000});
    return coach::judgement(engine.game(), hint.explanation, coach::Language::en);
  };
  CHECK_CONTAINS(text_for("d3"), "It is known theory.");
  CHECK_FALSE(contains(text_for("f3"), "theory"));
}

TEST_CASE("A hint names what a learner would want to know") {
  using Strings = std::vector<std::string>;
  CHECK(codes_for(game_from(reversi::kKind, "", "", "f5f6e6f4"), "g7") ==
        Strings{"gives_corner", "x_square"});
  CHECK(codes_for(game_from(reversi::kKind, "")) == Strings{"all_alike"});
  CHECK(
      codes_for(game_from(ugolki::kKind, "", "5www/5www/5ww1/8/8/w2b4/bb1bb3/bbbb4 w 78"), "g6h6").front() ==
      "rule_40");
  const Game blockade = game_from(ugolki::kKind, "", "8/8/5w1w/1w3w2/1bbwwb2/b3b3/b2w1ww1/bbb5 w 54");
  CHECK(coach::reasons_for(blockade, {{blockade.parse_move("g2c2")}}, {{blockade.parse_move("f5g5")}})
            .front()
            .code() == "blocks_target");
}

}  // namespace cornerstone::test

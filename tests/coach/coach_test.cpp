#include <cstdlib>

#include "coach/claims.h"
#include "coach/diagram.h"
#include "coach/hint.h"
#include "coach/status.h"
#include "core/notation.h"
#include "support/games.h"

namespace cornerstone::test {
namespace {

using namespace coach;

std::string counted(std::size_t number, std::string_view things) {
  return std::to_string(number).append(" ").append(things);
}

std::string explained(const Game& game, std::string_view move, Language language = Language::en,
                      Score score = {}) {
  return advice(game, {{{game.parse_move(move)}, score}}, language);
}

// Follows the squares that the sentence names.
void check_route(const Game& game, Move move, const std::vector<Square>& squares) {
  REQUIRE(squares.size() >= 2);
  CHECK(Move::between(squares.front(), squares.back()) == move);
  const auto adjacent = [](Square a, Square b) {
    return std::abs(a % 8 - b % 8) + std::abs(a / 8 - b / 8) == 1;
  };
  if (squares.size() == 2) CHECK(adjacent(move.from, move.to));
  Square at = move.from;
  for (std::size_t i = 1; i + 1 < squares.size(); ++i) {
    const Square over = squares[i], landing = 2 * over - at;
    REQUIRE((adjacent(at, over) && adjacent(over, landing)));
    CHECK((has(game.position().occupied(), over) && has(game.position().empty(), landing)));
    at = landing;
  }
  if (squares.size() > 2) CHECK(at == move.to);
}

void check_ugolki_move(const Game& game, Move move, const std::string& text, Language language) {
  const Claims claims = claims_in(text.substr(0, text.find('.')), language);
  const int sign = game.position().turn == Side::white ? 1 : -1;
  const int gain = sign * (move.to % 8 + move.to / 8 - move.from % 8 - move.from / 8);
  CHECK(says(text, language,
             {"Step", "Шаг", language == Language::sl && text.starts_with('K') ? "Korak" : "Stopite"}) ==
        (claims.squares.size() == 2));
  CHECK(says(text, language, {"sideways", "в сторону", "vstran"}) == (gain == 0));
  CHECK(says(text, language, {"goes back", "отступ", "oddalji za"}) == (gain < 0));
  CHECK(join(claims.counts) == (gain == 0 ? "" : counted(std::abs(gain), "squares")));
  check_route(game, move, claims.squares);
}

// It stops once home is empty.
void check_countdown(const Game& game, Language language) {
  const Position& position = game.position();
  const int width = count(position.mover) / 3, moves_left = 40 - position.ply / 2;
  const auto at_home = std::ranges::count_if(squares_in(position.mover), [&](Square man) {
    const int seen = position.turn == Side::white ? man : 63 - man;
    return seen % 8 < width && seen / 8 < 3;
  });
  std::vector<std::string> counts;
  if (contains(game.rules().settings_text(), "40on") && at_home > 0)
    counts = {counted(moves_left, "moves"), counted(at_home, "men")};
  const std::string text = status_sentence(game, language);
  INFO(text);
  if (!says(text, language, {"last move", "последний ход", "zadnjo potezo"}))
    CHECK(claims_in(text, language).counts == counts);
}

TEST_CASE("what an Ugolki move does, and the countdown, are true in every language") {
  Random random(1);
  for (const char* settings : {"9", "12 first black", "40off"}) {
    for (Game game = game_from(ugolki::kKind, settings); !game.is_over() && game.moves().size() < 120;
         game.play(random_move(game, random))) {
      const Line line{{random.pick(game.legal_moves())}};
      for (const Language language : kLanguages) {
        for (const std::string& text :
             {advice(game, {line, line}, language), judgement(game, {line, line}, language)}) {
          INFO(game.rules().position_text(game.position()) << ": " << text);
          check_ugolki_move(game, line.move(), text, language);
        }
        check_countdown(game, language);
      }
    }
  }
}

TEST_CASE("a jump names its start, the men jumped, its end and its gain") {
  const Game game = game_from(ugolki::kKind, "", "5bbb/5bbb/5bbb/8/8/w1ww1w2/w1w5/www5 w 10");
  CHECK(explained(game, "c3g3") ==
        "Jump from c3 over d3 and f3 to g3: the man gets 4 squares closer to the goal.");
  CHECK(explained(game, "c3g3", Language::ru) ==
        "Прыгайте с c3 через d3 и f3 на g3 — шашка станет ближе к цели на 4 клетки.");
  CHECK(explained(game, "c3e3", Language::sl)
            .starts_with("Skočite s polja c3 čez d3 na e3: figura se cilju približa za 2 polji."));
}

TEST_CASE("a pass, a last move and a proved result are worded truly") {
  const Game stuck = game_from(reversi::kKind, "", "OX" + std::string(62, '-') + " X");
  CHECK(explained(stuck, "pass") == "Pass: there is no legal move.");
  CHECK(status_sentence(stuck, Language::en) == "Black has no legal move and must pass.");

  const Game race = game_from(ugolki::kKind, "40off", "5www/5www/4w1ww/8/8/bb1b4/bbb5/bbb5 w 60");
  CHECK_FALSE(contains(explained(race, "e6f6"), "wins"));
  CHECK(explained(race, "e6e5", Language::en, {-9000, -1, {}}).ends_with("The reply then wins the game."));
  CHECK(explained(race, "e6f6", Language::sl, {9000, 2, {}}).ends_with("zmaga v 2 potezah."));
  const Game reply = game_from(ugolki::kKind, "40off", "5www/5www/5www/8/8/bb1b4/bbb5/bbb5 b 61");
  CHECK(status_sentence(reply, Language::en) == "Black has one last move: only filling the target draws.");
  CHECK(explained(reply, "d3c3").ends_with("That ends the game in a draw."));
  CHECK(explained(reply, "d3d2").ends_with("That loses the game."));

  const auto solved = [](std::string_view settings, int margin) {
    return explained(game_from(reversi::kKind, settings), "f5", Language::en, {100 * margin, {}, margin});
  };
  CHECK(solved("", 12).ends_with("With best play this move wins by 12 discs."));
  CHECK(solved("", -2).ends_with("With best play this move loses by 2 discs."));
  CHECK(solved("", 0).ends_with("With best play this move draws."));
  CHECK(solved("tie second", 0).ends_with("With best play this move loses on the tie rule."));
}

TEST_CASE("a given move is compared honestly with the best") {
  struct Case {
    GameKind kind;
    Score given, best;
    Key verdict;
  };
  const auto about = [](int centi) { return Score{centi, {}, {}}; };
  const auto mate = [](int moves) { return Score{(moves > 0 ? 30000 : -30000) - moves, moves, {}}; };
  const auto exact = [](int margin) { return Score{100 * margin, {}, margin}; };
  const Key as_good = {"as good as", "не хуже", "ni slabše"},
            little = {"little worse", "немного хуже", "malo slabše"};
  const Key no_worse = {"seems no worse", "не уступает", "ne zaostaja"},
            only_proved = {"It is proved to win", "выигрывает наверняка", "dokazano zmaga"};
  const Key throws = {"a win into a loss", "становится проигранной", "spremeni v poraz"};
  constexpr GameKind ugolki = ugolki::kKind, reversi = reversi::kKind;
  for (const Case& example : std::vector<Case>{
           {ugolki, about(30), about(30), as_good},
           {ugolki, about(40), about(30), as_good},
           {ugolki, about(0), about(49), little},
           {ugolki, about(0), about(100), {"about 1 move.", "на 1 ход.", "približno 1 potezo."}},
           {ugolki, about(-90), about(100), {"about 2 moves.", "на 2 хода.", "približno 2 potezi."}},
           {ugolki, mate(7), mate(4), {"3 moves sooner", "3 хода быстрее", "3 poteze prej"}},
           {ugolki, mate(4), mate(4), as_good},
           {ugolki, mate(-2), mate(-7), {"5 moves longer", "5 ходов дольше", "odloži za 5 potez."}},
           {ugolki, about(300), mate(4), {"probably still wins", "тоже выигрывает", "najbrž tudi zmaga"}},
           {ugolki, about(0), about(60), {"half a move", "полхода", "pol poteze"}},
           {ugolki, exact(0), mate(4), {"a win into a draw", "только ничья", "v neodločen izid"}},
           {ugolki, mate(-4), about(-500), {"mistake", "ошибка", "napaka"}},
           {reversi,
            about(6000),
            exact(64),
            {"about 4 discs.", "примерно на 4 фишки.", "približno 4 žetone."}},
           {reversi, about(-900), about(800), {"probably throws", "Скорее всего", "najbrž"}},
           {reversi, about(0), about(199), little},
           {reversi, about(-2000), about(100), {"about 21 discs.", "на 21 фишку.", "21 žetonov."}},
           {reversi, exact(2), exact(6), {"exactly 4 discs.", "ровно на 4 фишки.", "natanko 4 žetone."}},
           {reversi, exact(-2), exact(6), throws},
           {reversi, exact(-10), about(-1200), little},
           {reversi, about(-1200), exact(-10), no_worse},
           {reversi, exact(2), about(1000), only_proved},
           {ugolki, mate(1), about(600), only_proved},
           {ugolki, about(900), mate(1), {"probably still wins", "тоже выигрывает", "najbrž tudi zmaga"}},
           {ugolki, exact(0), about(0), no_worse},
       }) {
    const Game game = game_from(example.kind, "");
    const Line given = {{game.legal_moves().front()}, example.given},
               best = {{game.legal_moves().back()}, example.best};
    for (const Language language : kLanguages) {
      const std::string text = judgement(game, explain(game, given, best), language);
      INFO(text);
      CHECK(says(text, language, example.verdict));
      CHECK(contains(text, move_text(best.move())));
      CHECK(says(judgement(game, explain(game, best, best), language), language,
                 {"the same", "так же", "enako"}));
    }
  }
}

TEST_CASE("marks grow with the loss, and a move that changes the result is decisive") {
  const Game game = game_from(reversi::kKind, "");
  const auto verdict = [&](int given, int best) {
    const Verdict found = compare(game, {{game.legal_moves()[0]}, {100 * given, {}, given}},
                                  {{game.legal_moves()[1]}, {100 * best, {}, best}});
    CHECK(found.loss == 100 * (best - given));
    return std::string(name_of(found.grade)).append(name_of(found.mark));
  };
  CHECK(verdict(40, 40) == "best");
  CHECK(verdict(38, 40) == "inaccuracy?!");
  CHECK(verdict(32, 40) == "mistake?");
  CHECK(verdict(8, 40) == "blunder??");
  CHECK(verdict(0, 2) == "decisive??");
  CHECK(verdict(-2, 0) == "decisive??");
}

TEST_CASE("numbers take the right forms, and values stay text") {
  for (const Language language : kLanguages) {
    CHECK(parse_language(to_upper(name_of(language))) == language);
    for (int number = 0; number < 230; ++number)
      CHECK(plural_form(language, number) == static_cast<int>(form_for(language, number)));
  }
  CHECK(say(Language::en, {"{1}: {0|disc|discs}", "", ""}, {2, std::string("{0}")}) == "{0}: 2 discs");
  CHECK(error_from([] { parse_language("de"); }) ==
        "bad-argument: the language must be en, ru or sl, not 'de'");
}

TEST_CASE("the status line follows the game to its end") {
  CHECK(status_line(game_from(ugolki::kKind, "", "", "b3d3"), Language::en) ==
        "status game ugolki turn black ply 1 white 0 black 0 deadline 40 last b3d3 result none reason none "
        "text "
        "Black to move: step or jump toward the far corner. Rule 40 leaves 40 moves to bring 9 men out of "
        "home.");
  const Game wipe_out = game_from(reversi::kKind, "", "", "e6f4e3f6g5d6e7f5c5");
  CHECK(status_line(wipe_out, Language::en) ==
        "status game reversi turn white ply 9 white 0 black 13 deadline off last c5 result black reason "
        "discs text "
        "Black wins with more discs: 64 to 0. That counts 51 empty squares.");

  const auto ending = [](GameKind kind, std::string_view settings, std::string_view position,
                         std::string_view moves) {
    return status_sentence(game_from(kind, settings, position, moves), Language::en);
  };
  constexpr GameKind ugolki = ugolki::kKind, reversi = reversi::kKind;
  const std::string race = "5www/5www/4w1ww/8/8/bb1b4/bbb5/bbb5 w 60",
                    level = std::string(32, 'X') + std::string(32, 'O') + " X";
  CHECK(ending(ugolki, "", race, "e6f6 d3d2") == "White wins by filling the target first.");
  CHECK(ending(ugolki, "", race, "e6f6 d3c3").starts_with("A draw: both"));
  CHECK(ending(ugolki, "limit 31", race, "e6e5 d3d2").ends_with("each side has 8 men in the target."));
  CHECK(ending(ugolki, "limit 31", race, "f8e8 d3d2") ==
        "Black wins at the move limit, with more men in the target: 8 to 7.");
  CHECK(ending(ugolki, "", "5bbb/5bbb/5bbb/8/8/www5/www5/www5 w 78", "b3d3")
            .starts_with("Black wins by rule 40: White"));
  CHECK(ending(reversi, "", level, "") == "A draw: each side has 32 discs.");
  CHECK(ending(reversi, "tie second", level, "").starts_with("White wins at 32 to 32"));
}

TEST_CASE("each diagram is the right way up and marks the last move") {
  CHECK(diagram(game_from(ugolki::kKind, "", "", "b3d3")) == R"(   a  b  c  d  e  f  g  h
8  .  .  .  .  .  b  b  b  8
7  .  .  .  .  .  b  b  b  7
6  .  .  .  .  .  b  b  b  6
5  .  .  .  .  .  .  .  .  5
4  .  .  .  .  .  .  .  .  4
3  w (.) w [w] .  .  .  .  3
2  w  w  w  .  .  .  .  .  2
1  w  w  w  .  .  .  .  .  1
   a  b  c  d  e  f  g  h
)");
  CHECK_CONTAINS(diagram(game_from(reversi::kKind, "", "", "f5")),
                 "4  .  .  .  O  X  .  .  .  4\n5  .  .  .  X  X [X] .  .  5\n");
}

}  // namespace
}  // namespace cornerstone::test

#include <cstdlib>

#include "coach/claims.h"
#include "coach/diagram.h"
#include "coach/hint.h"
#include "coach/plain_reasons.h"
#include "coach/reasons.h"
#include "coach/status.h"
#include "core/notation.h"
#include "support/games.h"

namespace cornerstone::test {
namespace {

using namespace coach;
using enum Reason;

const std::map<Reason, Key> kReasonKeys = {
    {leaves_home, {"leaves home", "выводит шашку из дома", "spravi figuro od doma"}},
    {fills_far_corner, {"far corner", "дальний угол", "oddaljeni kot"}},
    {builds_ladder, {"ladder", "лесенку", "lestev"}},
    {spoils_chain, {"spoils", "ломает", "pokvari"}},
    {brings_up_straggler, {"straggler", "отставшую", "zaostalo"}},
    {uses_enemy_bridge, {"bridge", "мостик", "most"}},
    {opens_exit, {"exit", "выход", "izhod"}},
    {takes_corner, {"takes a corner", "занимает угол", "zasede kot"}},
    {forces_pass, {"to pass", "пропустить", "izpusti"}},
    {avoids_giving_corner, {"avoids giving", "не отдаёт", "ne prepusti"}},
    {holds_edge, {"edge", "на краю", "na robu"}},
    {cuts_moves, {"cuts", "лишь", "nasprotniku le"}},
    {stays_quiet, {"quiet", "не гонится", "ne grabi"}},
};

std::string counted(std::size_t number, std::string_view things) {
  return std::to_string(number).append(" ").append(things);
}

std::string explained(const Game& game, std::string_view move, Language language = Language::en,
                      Score score = {}) {
  return explain(game, {{game.parse_move(move)}, score}, language);
}

// Follows the squares that the sentence names. Returns whether an enemy man is jumped.
bool check_route(const Game& game, Move move, const std::vector<Square>& squares) {
  REQUIRE(squares.size() >= 2);
  CHECK(Move::between(squares.front(), squares.back()) == move);
  const auto adjacent = [](Square a, Square b) {
    return std::abs(a % 8 - b % 8) + std::abs(a / 8 - b / 8) == 1;
  };
  if (squares.size() == 2) CHECK(adjacent(move.from, move.to));
  bool jumps_an_enemy = false;
  Square at = move.from;
  for (std::size_t i = 1; i + 1 < squares.size(); ++i) {
    const Square over = squares[i], landing = 2 * over - at;
    REQUIRE((adjacent(at, over) && adjacent(over, landing)));
    CHECK((has(game.position().occupied(), over) && has(game.position().empty(), landing)));
    jumps_an_enemy = jumps_an_enemy || has(game.position().waiting, over);
    at = landing;
  }
  if (squares.size() > 2) CHECK(at == move.to);
  return jumps_an_enemy;
}

// The sentence must give the two weightiest of the true reasons, and no other.
void check_reasons(const std::string& text, Language language, const std::set<Reason>& truth) {
  for (const auto& [reason, key] : kReasonKeys) {
    const auto found = truth.find(reason);
    CHECK(says(text, language, key) == (found != truth.end() && std::distance(truth.begin(), found) < 2));
  }
}

// Every reason that the coach finds, in its order, each known by its key words.
std::vector<Reason> reasons_found(const Game& game, Move move) {
  std::vector<Reason> found;
  for (const Phrase& phrase : reasons_for(game, move)) {
    const auto names_it = [&](const auto& entry) { return says(phrase.en, Language::en, entry.second); };
    REQUIRE(std::ranges::count_if(kReasonKeys, names_it) == 1);
    found.push_back(std::ranges::find_if(kReasonKeys, names_it)->first);
  }
  return found;
}

std::set<Reason> check_ugolki_hint(const Game& game, Move move, const std::string& text, Language language) {
  const Claims claims = claims_in(text, language);
  const PlainBoard board(game.position());
  const int gain = PlainBoard::progress(board.seen(move.to)) - PlainBoard::progress(board.seen(move.from));
  CHECK(says(text, language, {"Step", "Шаг", "Korak"}) == (claims.squares.size() == 2));
  CHECK(says(text, language, {"Jump", "Прыжок", "Skok"}) == (claims.squares.size() > 2));
  CHECK(says(text, language, {"sideways", "в сторону", "vstran"}) == (gain == 0));
  CHECK(says(text, language, {"goes back", "отступает", "oddalji za"}) == (gain < 0));
  CHECK(join(claims.counts) == (gain == 0 ? "" : counted(std::abs(gain), "squares")));
  return plain_ugolki_reasons(game, move, check_route(game, move, claims.squares));
}

std::set<Reason> check_reversi_hint(const Game& game, Move move, const std::string& text, Language language) {
  const Claims claims = claims_in(text, language);
  const PlainBoard board(game.position());
  const std::set<Square> flips = board.placements(1).at(board.seen(move.to));
  std::vector<std::string> counts = {counted(flips.size(), "discs")};
  if (says(text, language, kReasonKeys.at(cuts_moves))) {
    counts.push_back(counted(board.with_disc(board.seen(move.to), flips).placements(-1).size(), "moves"));
  }
  CHECK(claims.squares == std::vector<Square>{move.to});
  CHECK(claims.counts == counts);
  return plain_reversi_reasons(game, move);
}

void check_countdown(const Game& game, Language language) {
  const PlainBoard board(game.position());
  const std::set<Square> men = board.pieces(1);
  const int width = static_cast<int>(men.size()) / 3, moves_left = 40 - game.position().ply / 2;
  const auto at_home = std::ranges::count_if(men, [&](Square man) { return man % 8 < width && man / 8 < 3; });
  std::vector<std::string> counts;
  if (contains(game.rules().settings_text(), "40on") && moves_left > 0) {
    counts.push_back(counted(moves_left, "moves"));
    if (at_home > 0) counts.push_back(counted(at_home, "men"));
  }
  const std::string text = status_sentence(game, language);
  INFO(text);
  if (!says(text, language, {"last move", "последний ход", "zadnjo potezo"}))
    CHECK(claims_in(text, language).counts == counts);
}

void check_position(const Game& game, Move move, std::set<Reason>& reasons_seen) {
  if (move.is_pass() || game.rules().outcome(game.rules().after(game.position(), move)).is_over()) return;
  for (const Language language : kLanguages) {
    const std::string text = explain(game, {{move}, {}}, language);
    INFO(game.rules().position_text(game.position()) << ": " << text);
    const auto check_hint = game.kind() == ugolki::kKind ? check_ugolki_hint : check_reversi_hint;
    const std::set<Reason> truth = check_hint(game, move, text, language);
    check_reasons(text, language, truth);
    CHECK(reasons_found(game, move) == std::vector(truth.begin(), truth.end()));
    CHECK(text.find_first_of("{}|\n") == std::string::npos);
    reasons_seen.insert(truth.begin(), truth.end());
    check_countdown(game, language);
  }
}

TEST_CASE("every claim of a hint is true of its position, in every language") {
  Random random(1);
  std::set<Reason> reasons_seen;
  for (const RulesPtr& rules : {make_rules(ugolki::kKind), make_rules(ugolki::kKind, "12 first black"),
                                make_rules(ugolki::kKind, "40off"), make_rules(reversi::kKind)}) {
    for (int round = 0; round < (rules->kind() == ugolki::kKind ? 3 : 10); ++round) {
      for (Game game(rules); !game.is_over() && game.moves().size() < 120;) {
        check_position(game, random.pick(game.legal_moves()), reasons_seen);
        const Move move = random_move(game, random);
        check_position(game, move, reasons_seen);
        game.play(move);
      }
    }
  }
  CHECK(reasons_seen.size() == kReasonKeys.size());
}

TEST_CASE("a jump names its start, the men jumped, its end and its gain") {
  const Game game = game_from(ugolki::kKind, "", "5bbb/5bbb/5bbb/8/8/w1ww1w2/w1w5/www5 w 10");
  CHECK(explained(game, "c3g3") ==
        "Jump from c3 over d3 and f3 to g3: the man gets 4 squares closer to the goal.");
  CHECK(explained(game, "c3g3", Language::ru) ==
        "Прыжок с c3 через d3 и f3 на g3: шашка приближается к цели на 4 клетки.");
  CHECK(explained(game, "c3e3", Language::sl)
            .starts_with("Skok s polja c3 čez d3 na e3: figura se cilju približa za 2 polji."));
}

TEST_CASE("each reason has a position of its own") {
  const auto has_reason = [](const Game& game, std::string_view move, Reason reason) {
    return says(explained(game, move), Language::en, kReasonKeys.at(reason));
  };
  const auto ugolki = [](std::string_view position) { return game_from(ugolki::kKind, "", position); };
  CHECK(has_reason(ugolki("5bbb/5bbb/5bbb/8/8/www5/www5/www5 w 50"), "b3d3", leaves_home));
  CHECK_FALSE(has_reason(ugolki("5bbb/5bbb/5bbb/8/8/www5/www5/www5 w 48"), "b3d3", leaves_home));
  CHECK(has_reason(ugolki("5ww1/5www/4wwww/8/8/bbb5/bbb5/1bbb4 w 60"), "g8h8", fills_far_corner));
  CHECK(has_reason(ugolki("5bbb/5bbb/5bbb/8/8/w1ww4/w1w2w2/www5 w 10"), "f2f3", builds_ladder));
  CHECK(has_reason(ugolki("5bbb/5bbb/2b1bb2/3w4/8/ww6/www5/www5 w 10"), "d5d6", spoils_chain));
  CHECK(has_reason(ugolki("5bbb/5bbb/5bbb/4wwww/4wwww/8/8/w7 w 30"), "a1a2", brings_up_straggler));
  CHECK(has_reason(ugolki("5bbb/5bbb/6bb/8/8/wwwb4/www5/www5 w 10"), "c3e3", uses_enemy_bridge));
  CHECK(has_reason(ugolki("5bbb/5bbb/5bbb/8/8/www5/www5/www5 w 0"), "a3a4", opens_exit));

  const auto reversi = [](std::string ranks) {
    std::erase(ranks, '/');
    ranks.resize(kSquares, '-');
    return game_from(reversi::kKind, "", ranks + " X");
  };
  CHECK(has_reason(reversi("-OX-----/--------/XO------"), "a1", takes_corner));
  CHECK(has_reason(reversi("XO------/--------/XO------"), "c1", forces_pass));
  CHECK(has_reason(reversi("--------/--------/--OX----/-XOO----"), "e4", cuts_moves));
  CHECK(has_reason(reversi("--------/--------/--O-----/---XO---/----O---"), "f4", avoids_giving_corner));
  CHECK(has_reason(reversi("--------/---O----/---X----/---O----"), "d1", holds_edge));
  CHECK(has_reason(reversi("--------/--------/--------/--OXOOO-"), "b4", stays_quiet));
}

TEST_CASE("a pass, a last move and a proved result are worded truly") {
  const Game stuck = game_from(reversi::kKind, "", "OX" + std::string(62, '-') + " X");
  CHECK(explained(stuck, "pass") == "Pass: there is no legal move.");
  CHECK(status_sentence(stuck, Language::en) == "Black has no legal move and must pass.");

  const Game race = game_from(ugolki::kKind, "40off", "5www/5www/4w1ww/8/8/bb1b4/bbb5/bbb5 w 60");
  CHECK_FALSE(contains(explained(race, "e6f6"), "wins"));
  CHECK(
      explained(race, "e6e5", Language::en, {-9000, -1, {}}).ends_with("It loses in 1 move with best play."));
  CHECK(explained(race, "e6f6", Language::sl, {9000, 2, {}}).ends_with("zmaga v 2 potezah."));
  const Game reply = game_from(ugolki::kKind, "40off", "5www/5www/5www/8/8/bb1b4/bbb5/bbb5 b 61");
  CHECK(status_sentence(reply, Language::en) == "Black has one last move: only filling the target draws.");
  CHECK(explained(reply, "d3c3").ends_with("That ends the game in a draw."));
  CHECK(explained(reply, "d3d2").ends_with("That loses the game."));

  const auto solved = [](std::string_view settings, int margin) {
    return explained(game_from(reversi::kKind, settings), "f5", Language::en, {100 * margin, {}, margin});
  };
  CHECK(solved("", 12).ends_with("It wins by 12 discs with best play."));
  CHECK(solved("", -2).ends_with("It loses by 2 discs with best play."));
  CHECK(solved("", 0).ends_with("It draws with best play."));
  CHECK(solved("tie second", 0).ends_with("It loses on the tie rule with best play."));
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
  const Key throws = {"throws away", "упускается", "zapravi"};
  constexpr GameKind ugolki = ugolki::kKind, reversi = reversi::kKind;
  for (const Case& example : std::vector<Case>{
           {ugolki, about(30), about(30), as_good},
           {ugolki, about(40), about(30), as_good},
           {ugolki, about(0), about(99), little},
           {ugolki, about(0), about(100), {"about 1 move.", "на 1 ход.", "približno 1 potezo."}},
           {ugolki, about(-90), about(100), {"about 2 moves.", "на 2 хода.", "približno 2 potezi."}},
           {ugolki, mate(7), mate(4), {"3 moves sooner", "3 хода быстрее", "3 poteze prej"}},
           {ugolki, mate(4), mate(4), as_good},
           {ugolki, mate(-2), mate(-7), {"5 moves longer", "5 ходов дольше", "odloži za 5 potez."}},
           {ugolki, about(300), mate(4), {"passes up", "даёт другой ход", "druga poteza"}},
           {ugolki, exact(0), mate(4), throws},
           {ugolki, mate(-4), about(-50), {"mistake", "ошибка", "napaka"}},
           {reversi, about(0), about(199), little},
           {reversi, about(-2000), about(100), {"about 21 discs.", "на 21 фишку.", "21 žetonov."}},
           {reversi, exact(2), exact(6), {"exactly 4 discs.", "ровно на 4 фишки.", "natanko 4 žetone."}},
           {reversi, exact(-2), exact(6), throws},
           {reversi, exact(-10), about(-1200), as_good},
           {reversi, about(-1100), exact(-10), little},
       }) {
    const Game game = game_from(example.kind, "");
    const Line given = {{game.legal_moves().front()}, example.given},
               best = {{game.legal_moves().back()}, example.best};
    for (const Language language : kLanguages) {
      const std::string text = judge(game, given, best, language);
      INFO(text);
      CHECK(says(text, language, example.verdict));
      CHECK(contains(text, move_text(best.move())));
      CHECK(claims_in(text, language).squares.front() == given.move().from);
      CHECK(says(judge(game, best, best, language), language, {"the same", "так же", "enako"}));
    }
  }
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
        "Black wins with more discs: 13 to 0.");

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

// The solver, against a plain search of every move.
#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <utility>

#include "base/random.h"
#include "base/symmetry.h"
#include "core/notation.h"
#include "games/reversi/rules.h"
#include "games/reversi/search/last_squares.h"
#include "games/reversi/search/stability.h"
#include "search/same_tree.h"
#include "search/searcher.h"
#include "simd/cpu.h"
#include "support/catch.h"
#include "support/paths.h"
#include "support/process.h"

namespace cornerstone::reversi {
namespace {

const ReversiRules kRules;
const Request kSolve{.limits = {.depth = kMaxDepth}};

int plain_margin(const Position& position, int alpha = -kBestMargin, int beta = kBestMargin) {
  const std::vector<Move> moves = kRules.legal_moves(position);
  if (moves.empty()) return final_margin(position.mover, position.waiting);
  for (const Move move : moves) {
    if (alpha < beta) alpha = std::max(alpha, -plain_margin(kRules.after(position, move), -beta, -alpha));
  }
  return alpha;
}

Position played_endgame(Random& random, int empties) {
  Position position = kRules.start();
  while (count(position.empty()) > empties) {
    position = kRules.after(position, random.pick(kRules.legal_moves(position)));
    if (kRules.outcome(position).is_over()) position = kRules.start();
  }
  return position;
}

// Any shape at all. One side often has few discs, which brings passes and wipe-outs.
Position scattered_endgame(Random& random, int empties) {
  while (true) {
    Bitboard empty = 0, own = 0;
    while (count(empty) < empties) empty |= bit(random.below(kSquares));
    const int own_percent = random.pick(std::array{3, 10, 50, 90, 97});
    for (const Square square : SquaresOf(~empty)) own |= random.chance(own_percent) ? bit(square) : 0;
    const Position position{own, ~(own | empty)};
    if (!kRules.outcome(position).is_over()) return position;
  }
}

bool is_legal(const Position& position, Move move) {
  return std::ranges::count(kRules.legal_moves(position), move) == 1;
}

Position end_of(Position position, const Line& line) {
  for (const Move move : line.moves) {
    REQUIRE(is_legal(position, move));
    position = kRules.after(position, move);
  }
  return position;
}

int margin_for(Side side, const Position& end) {
  return final_margin(end.men(side), end.men(opposite(side)));
}

TEST_CASE("Small endgames agree with the plain search, and their lines lead to the margin") {
  Random random(1);
  Searcher searcher(1);
  int passes = 0, wipe_outs = 0;
  for (int i = 0; i < 480; ++i) {
    const int empties = 1 + i / 2 % 10;
    const Position position =
        i % 2 == 0 ? played_endgame(random, empties) : scattered_endgame(random, empties);
    INFO(kRules.position_text(position));
    const Line line = searcher.search(kRules, position, kSolve).best();
    REQUIRE(line.score.exact == plain_margin(position));
    REQUIRE(line.score.centi == 100 * line.score.exact.value_or(0));
    const Position end = end_of(position, line);
    REQUIRE(kRules.outcome(end).is_over());
    REQUIRE(line.score.exact == margin_for(position.turn, end));
    passes += std::ranges::count(line.moves, Move::pass()) > 0 ? 1 : 0;
    wipe_outs += end.mover == 0 || end.waiting == 0 ? 1 : 0;
  }
  CHECK(passes > 100);
  CHECK(wipe_outs > 5);
}

TEST_CASE("Endgames large enough for the hash table agree with the plain search") {
  Random random(2);
  Searcher searcher(1);
  for (int i = 0; i < 10; ++i) {
    const Position position = i % 3 == 0 ? played_endgame(random, 13) : scattered_endgame(random, 13 + i % 2);
    INFO(kRules.position_text(position));
    const int margin = searcher.search(kRules, position, kSolve).best().score.exact.value_or(1);
    REQUIRE(plain_margin(position, margin - 1, margin + 1) == margin);
  }
}

// These are too large for the plain search, but each move's endgame is solved without selective passes.
TEST_CASE("Selective passes, threads and a crowded table change no margin") {
  Random random(3);
  Searcher searcher(1), team(1), referee(4);
  team.set_threads(3);
  for (int i = 0; i < 8; ++i) {
    const Position position = i % 2 == 0 ? played_endgame(random, 17) : scattered_endgame(random, 17);
    INFO(kRules.position_text(position));
    int best = -kBestMargin;
    for (const Move move : kRules.legal_moves(position)) {
      const Position next = kRules.after(position, move);
      const Report reply = referee.search(kRules, next, kSolve);
      best = std::max(
          best, reply.lines.empty() ? margin_for(position.turn, next) : -reply.best().score.centi / 100);
    }
    CHECK(searcher.search(kRules, position, kSolve).best().score.exact == best);
    CHECK(team.search(kRules, position, kSolve).best().score.exact == best);
  }
}

TEST_CASE("Every line of several is exact, also among chosen moves") {
  Random random(4);
  Searcher searcher(1);
  for (int i = 0; i < 12; ++i) {
    const Position position = played_endgame(random, 9);
    Request request{.limits = kSolve.limits, .only_moves = kRules.legal_moves(position), .lines = kSquares};
    if (i % 2 == 0 && request.only_moves.size() > 1) request.only_moves.pop_back();
    const Report report = searcher.search(kRules, position, request);
    REQUIRE(report.lines.size() == request.only_moves.size());
    for (const Line& line : report.lines) {
      CHECK(line.score.exact == -plain_margin(kRules.after(position, line.move())));
    }
  }
}

TEST_CASE("A depth limit gives an exact score just when it reaches the end") {
  Random random(5);
  for (const int empties : {2, 7, 14}) {
    const Position position = played_endgame(random, empties);
    CHECK(Searcher(1).search(kRules, position, {.limits = {.depth = empties}}).best().score.exact);
    CHECK(!Searcher(1).search(kRules, position, {.limits = {.depth = empties - 1}}).best().score.exact);
  }
  CHECK(Searcher(1).search(kRules, played_endgame(random, 1), {.limits = {.depth = 1}}).best().score.exact);
}

TEST_CASE("A solve that is cut short claims nothing false, and spoils nothing for the next") {
  Random random(6);
  const Position position = played_endgame(random, 18);
  const Report whole = Searcher(4).search(kRules, position, kSolve);
  Searcher searcher(4);
  int unproved = 0;
  for (std::uint64_t nodes = 1; nodes < 2 * whole.nodes; nodes *= 2) {
    const Report report = searcher.search(kRules, position, {.limits = {.nodes = nodes}});
    end_of(position, report.best());
    CHECK(report.nodes < nodes + 100'000);
    if (report.best().score.exact) CHECK(report.best().score == whole.best().score);
    unproved += report.best().score.exact ? 0 : 1;
  }
  CHECK(unproved > 10);
  CHECK(searcher.search(kRules, position, kSolve).best().score == whole.best().score);
}

// From our own self-play. Edax 4.6 gives the same margins.
TEST_CASE("Close endgames of 20 to 22 empty squares are solved") {
  const std::array<std::pair<std::string_view, int>, 4> problems = {{
      {"---O--OX--OOOOOXXXXXXXOX-XXOXXOX-XXOXXXX-OOOXXXX---OXX----XOX--- X", 4},
      {"----------XX----XXXXXX--XXXOXXX-XOXXOXOOOOXXXXOO-OXOOX-O-XXXXXX- O", 0},
      {"--OOOO----OXXX--OOOOXXO-XXXXOX---XXOXOX-OXXOOOO---OOXXX----OX--X X", 0},
      {"--XOOX----OOO---OOOOOO--OOXOOOOOOXXOXO--XXOXOO---OOXOOX-O-XX---- X", -2},
  }};
  Searcher searcher(16);
  for (const auto& [text, margin] : problems) {
    INFO(text);
    CHECK(searcher.search(kRules, kRules.parse_position(text), kSolve).best().score.exact == margin);
  }
}

TEST_CASE("A nearly empty board with an early end is solved") {
  const Position position = kRules.parse_position("XO" + std::string(62, '-') + " X");
  CHECK(Searcher(1).search(kRules, position, kSolve).best().score.exact == kBestMargin);
}

TEST_CASE("All CPU levels search the same tree", "[may-skip]") {
  if (supported_cpu_levels().size() == 1) return test::skip("this CPU runs only the portable level");
  Random random(7);
  for (const int empties : {50, 36, 24, 17}) {
    const Position position = played_endgame(random, empties);
    test::check_same_tree_at_each_level(kRules, position, {.limits = {.depth = empties < 20 ? empties : 7}});
  }
}

TEST_CASE("A disc that is called stable is never turned") {
  Random random(8);
  int stable_seen = 0;
  for (int i = 0; i < 300; ++i) {
    Position position = i % 2 == 0 ? played_endgame(random, 30) : scattered_endgame(random, 20);
    Bitboard stable_black = 0;
    while (!kRules.outcome(position).is_over()) {
      const Bitboard black = position.men(Side::black);
      stable_black |=
          stable_discs(black, position.empty()) | StabilityCutoff().stable_among(black, position.empty());
      position = kRules.after(position, random.pick(kRules.legal_moves(position)));
      REQUIRE((stable_black & ~position.men(Side::black)) == 0);
    }
    stable_seen += count(stable_black);
  }
  CHECK(stable_seen > 3000);
}

TEST_CASE(
    "An edge's disc is stable between two of the other side's, unless one of those can be turned first") {
  const Symmetry symmetry = GENERATE(range(Symmetry{0}, kSymmetries));
  const auto stable_on = [&](Bitboard own, Bitboard enemy) {
    return StableEdges::table().among(image_of(own, symmetry), ~image_of(own | enemy, symmetry));
  };
  CHECK(stable_on(0b0000'0100, 0b0111'1011) == image_of(0b0000'0100, symmetry));
  CHECK(stable_on(0b0000'0100, 0b0000'1011) == 0);
  CHECK(stable_on(0b1101'0111, 0) == image_of(0b1100'0111, symmetry));
}

TEST_CASE("solve prints a line for each position, and fails on a wrong margin") {
  Random random(9);
  const Position position = played_endgame(random, 8);
  const Line best = Searcher(1).search(kRules, position, kSolve).best();
  const int margin = plain_margin(position);
  const auto problem = [&](int stated) {
    return kRules.position_text(position) + "; " + move_text(best.move()) + (stated < 0 ? ":" : ":+") +
           std::to_string(stated) + ";\n";
  };
  const test::ScratchFolder folder;
  const std::string finished = std::string(63, 'X') + "- O;\n";

  const test::Finished right =
      test::run_cornerstone({"solve", folder.write("a.obf", problem(margin) + finished)});
  CHECK(right.exit_code == 0);
  const std::vector<std::string> lines = test::lines_of(right.out);
  REQUIRE(lines.size() == 2);
  CHECK(lines[0].starts_with("1 " + move_text(best.move()) + (margin < 0 ? " " : " +") +
                             std::to_string(margin)));
  CHECK(split_words(lines[0]).size() == 5);
  CHECK(lines[1].starts_with("2 (none) -64 0 "));

  CHECK(test::run_cornerstone({"solve", "-"}, finished).out.starts_with("1 (none) -64 0 "));

  const test::Finished wrong = test::run_cornerstone({"solve", folder.write("b.obf", problem(margin - 2))});
  CHECK(wrong.exit_code == 1);
  CHECK(wrong.err.starts_with("position 1: the file says"));
  CHECK(test::run_cornerstone({"solve", folder.path("missing.obf")}).exit_code == 1);
}

TEST_CASE("solve --all gives every move's margin, best first, and --wld its result") {
  Random random(12);
  for (int trial = 0; trial < 12; ++trial) {
    const Position position = played_endgame(random, 6 + trial % 5);
    const std::string problem = kRules.position_text(position) + ";\n";
    const auto result_of = [](int margin) { return margin > 0 ? "win" : margin < 0 ? "loss" : "draw"; };
    std::map<std::string, int> margins;
    for (const Move move : kRules.legal_moves(position))
      margins[move_text(move)] = -plain_margin(kRules.after(position, move));
    if (margins.empty()) continue;

    const std::vector<std::string> lines =
        test::lines_of(test::run_cornerstone({"solve", "-", "--all"}, problem).out);
    CHECK(lines.size() == margins.size());
    int highest = plain_margin(position);
    for (const std::string& line : lines) {
      const int margin = margins.at(std::string(split_words(line).at(1)));
      CHECK(split_words(line).at(2) == fmt::format("{:+}", margin));
      CHECK(margin <= std::exchange(highest, margin));
    }
    for (const std::string& line :
         test::lines_of(test::run_cornerstone({"solve", "-", "--all", "--wld"}, problem).out))
      CHECK(split_words(line).at(2) == result_of(margins.at(std::string(split_words(line).at(1)))));
    const std::string line = test::run_cornerstone({"solve", "-", "--wld"}, problem).out;
    CHECK(split_words(line).at(2) == result_of(plain_margin(position)));
    CHECK(split_words(line).at(2) == result_of(margins.at(std::string(split_words(line).at(1)))));
  }
}

TEST_CASE("solve --all checks every stated margin, and --wld only its result") {
  Random random(9);
  Position position;
  Move best, worst;
  const auto margin_of = [&](Move move) { return -plain_margin(kRules.after(position, move)); };
  do {
    position = played_endgame(random, 8);
    const std::vector<Move> moves = kRules.legal_moves(position);
    best = std::ranges::max(moves, {}, margin_of);
    worst = std::ranges::min(moves, {}, margin_of);
  } while (margin_of(worst) >= std::min(0, margin_of(best)));
  const std::string problem =
      fmt::format("{}; {}:{:+}; {}:{:+};\n", kRules.position_text(position), move_text(best), margin_of(best),
                  move_text(worst), margin_of(worst) - 2);
  CHECK(test::run_cornerstone({"solve", "-"}, problem).exit_code == 0);
  CHECK(test::run_cornerstone({"solve", "-", "--all", "--wld"}, problem).exit_code == 0);
  const test::Finished all = test::run_cornerstone({"solve", "-", "--all"}, problem);
  CHECK(all.exit_code == 1);
  CHECK_CONTAINS(all.err, "the file says " + move_text(worst));
}

TEST_CASE("Seeking only the result finds the same one in fewer nodes") {
  Random random(13);
  std::uint64_t exact_nodes = 0, result_nodes = 0;
  for (int trial = 0; trial < 20; ++trial) {
    const Position position = played_endgame(random, 14 + trial % 6);
    if (kRules.outcome(position).is_over()) continue;
    const Report exact = Searcher(1).search(kRules, position, kSolve);
    const Report result =
        Searcher(1).search(kRules, position, {.limits = {.depth = kMaxDepth}, .seeks_only_result = true});
    CHECK(std::clamp(result.best().score.exact.value(), -1, 1) ==
          std::clamp(exact.best().score.exact.value(), -1, 1));
    exact_nodes += exact.nodes;
    result_nodes += result.nodes;
  }
  CHECK(result_nodes < exact_nodes * 3 / 4);
}

TEST_CASE("solve gets FFO problems 1 to 19 right", "[may-skip]") {
  const auto path = test::sample_file("fforum-1-19.obf");
  if (!path) return;
  const test::Finished finished = test::run_cornerstone({"solve", path->string(), "--hash", "4"});
  CHECK(finished.exit_code == 0);
  CHECK(test::lines_of(finished.out).size() == 19);
}

}  // namespace
}  // namespace cornerstone::reversi

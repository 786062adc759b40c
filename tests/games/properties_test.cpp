// What must hold in every position of every game, over seeded random play.
#include <algorithm>

#include "core/notation.h"
#include "core/perft.h"
#include "games/oracle.h"
#include "support/catch.h"
#include "support/games.h"
#include "support/races.h"

namespace cornerstone::test {
namespace {

struct Variant {
  GameKind kind;
  const char* settings;
};

constexpr std::array<Variant, 11> kVariants = {{
    {ugolki::kKind, "9"},
    {ugolki::kKind, "12 first black"},
    {ugolki::kKind, "9 40off limit 60"},
    {ugolki::kKind, "12 limit 40 mirror off"},
    {ugolki::kKind, "3x4 deadline 30 limit 45"},
    {ugolki::kKind, "16 deadline 55"},
    {ugolki::kKind, "16 deadline 25 overstay count"},
    {ugolki::kKind, "10 deadline 20 mirror off"},
    {reversi::kKind, ""},
    {reversi::kKind, "start parallel tie second"},
    {reversi::kKind, "first white"},
}};

template <class Check>
void in_every_position(int games, Check check) {
  Random random(2026);
  for (const Variant& variant : kVariants) {
    for (int number = 0; number < games; ++number) {
      Game game = random_game(make_rules(variant.kind, variant.settings), random, 140);
      for (bool more = true; more;) {
        INFO(variant.settings << ": " << game.rules().position_text(game.position()));
        check(game);
        more = !game.moves().empty();
        if (more) game.take_back();
      }
    }
  }
}

void check_against_oracle(const Rules& rules, const Position& position) {
  oracle::Successors found;
  std::vector<std::string> names;
  for (const Move move : rules.legal_moves(position)) {
    names.push_back(move_text(move));
    found[names.back()] = oracle::cells_of(rules.after(position, move));
  }
  REQUIRE(rules.outcome(position) == oracle::outcome(rules, position));
  REQUIRE((found == oracle::successors(rules, position)));
  REQUIRE((names.size() == found.size() && std::ranges::is_sorted(names)));
  REQUIRE(rules.must_pass(position) == found.contains("pass"));
}

void check_counting(const Rules& rules, const Position& position) {
  std::uint64_t lines = 0;
  for (const Move move : rules.legal_moves(position))
    lines += rules.legal_moves(rules.after(position, move)).size();
  for (const CpuLevel level : supported_cpu_levels()) {
    use_cpu_level(level);
    REQUIRE(perft(rules, position, 1) == rules.legal_moves(position).size());
    REQUIRE(perft(rules, position, 2) == lines);
  }
}

Bitboard scattered(int how_many, Bitboard allowed, Random& random) {
  Bitboard set = 0;
  while (count(set) < how_many) set |= bit(random.below(kSquares)) & allowed;
  return set;
}

}  // namespace

TEST_CASE("Moves, their effects and results agree with the plain generator") {
  std::set<Ending> endings;
  in_every_position(8, [&](const Game& game) {
    check_against_oracle(game.rules(), game.position());
    endings.insert(game.outcome().ending);
  });
  CHECK(endings == std::set{Ending::none, Ending::rule40, Ending::limit, Ending::discs});
}

TEST_CASE("Every CPU level counts the moves that are listed") {
  in_every_position(8, [](const Game& game) { check_counting(game.rules(), game.position()); });
}

TEST_CASE("So they do on boards that play would not reach") {
  Random random(7);
  for (int trial = 0; trial < 600; ++trial) {
    const bool is_ugolki = trial % 2 == 0;
    const RulesPtr rules = make_rules(is_ugolki ? ugolki::kKind : reversi::kKind, is_ugolki ? "40off" : "");
    const int men = is_ugolki ? random.pick(std::array{9, 10, 12, 16}) : 1 + random.below(32);
    // Sometimes every man has the same parity, which takes the most squads.
    const Bitboard white =
        scattered(men, is_ugolki && trial % 6 == 0 ? 0x0055005500550055 : ~Bitboard{0}, random);
    const Position position =
        Position::of(white, scattered(men, ~white, random), random.chance(50) ? Side::white : Side::black);
    INFO(rules->position_text(position));
    check_against_oracle(*rules, position);
    check_counting(*rules, position);
  }
}

TEST_CASE("So they do as the armies reach their targets, which random play seldom does") {
  Random random(8);
  const RulesPtr rules = make_rules(ugolki::kKind);
  std::set<std::string_view> results;
  for (int trial = 0; trial < 120; ++trial) {
    Game game(rules, random_race(*ugolki::layout_with(random.pick(std::array{9, 10, 12, 16})),
                                 1 + random.below(2), 1, random));
    while (game.moves().size() < 6) {
      check_against_oracle(*rules, game.position());
      check_counting(*rules, game.position());
      if (game.is_over()) break;
      const auto men_in_after = [&](Move move) {
        return rules->score(rules->after(game.position(), move), game.position().turn);
      };
      game.play(random.chance(70) ? std::ranges::max(game.legal_moves(), {}, men_in_after)
                                  : random_move(game, random));
    }
    results.insert(result_name(game.outcome()));
  }
  CHECK(results == std::set<std::string_view>{"black", "draw", "none", "white"});
}

TEST_CASE("Positions, moves and whole chains read back as they are written") {
  in_every_position(2, [](const Game& game) {
    Position read = game.rules().parse_position(game.rules().position_text(game.position()));
    if (game.kind() == reversi::kKind) read.ply = game.position().ply;
    REQUIRE(read == game.position());
    for (const Move move : game.legal_moves()) {
      REQUIRE(game.parse_move(to_upper(move_text(move))) == move);
      if (game.kind() == reversi::kKind || move.is_pass()) continue;
      std::vector<std::string> squares;
      for (const Square square : game.rules().path(game.position(), move))
        squares.push_back(square_name(square));
      REQUIRE(game.parse_move(join(squares, "-")) == move);
    }
  });
}

TEST_CASE("A move is accepted exactly when it is listed") {
  Random random(3);
  in_every_position(1, [&](const Game& game) {
    const std::vector<Move> legal = game.legal_moves();
    for (int trial = 0; trial < 12; ++trial) {
      const Square to = random.below(kSquares);
      const Square from = legal.empty() || legal[0].is_pass() ? 0 : random.pick(legal).from;
      const Move move = game.kind() == ugolki::kKind ? Move::between(from, to) : Move::at(to);
      const bool is_accepted = error_from([&] { game.parse_move(move_text(move)); }) == "no error";
      REQUIRE(is_accepted == (std::ranges::count(legal, move) == 1));
    }
  });
}

TEST_CASE("The settings' text restores the settings") {
  for (const Variant& variant : kVariants) {
    const std::string text = make_rules(variant.kind, variant.settings)->settings_text();
    CHECK(make_rules(variant.kind, text)->settings_text() == text);
  }
}

}  // namespace cornerstone::test

#include "search/hash_table.h"

#include "games/reversi/search/solver_table.h"
#include "support/catch.h"

namespace cornerstone::reversi {

TEST_CASE("The solver's table tells apart two boards that have the same key") {
  // Whatever `own` adds to the key can be taken out of `enemy` again.
  const auto share_of = [](Bitboard own) { return own * kGoldenStep ^ own * kGoldenStep >> 32; };
  constexpr std::uint64_t kFactor = 0xbf58476d1ce4e5b9;
  std::uint64_t inverse = 1;
  for (int doubling = 0; doubling < 6; ++doubling) inverse *= 2 - kFactor * inverse;
  const Board board{0x0000001008000000, 0x0000000810000000};
  const Board other{1, board.enemy + (share_of(board.own) - share_of(1)) * inverse};
  REQUIRE(other.key() == board.key());

  HashTable table(1);
  SolverTable solver_table(table);
  solver_table.record(board, kExactStage, 3, 8, Move::at(19));
  CHECK(solver_table.find(board).bounds.lower == 8);
  CHECK(!solver_table.find(other).settles(3, kExactStage));
  solver_table.record(other, kExactStage, 3, -2, Move::pass());
  CHECK(solver_table.find(other).bounds.lower == -kBestMargin);
  CHECK(solver_table.find(other).bounds.upper == -2);
}

}  // namespace cornerstone::reversi

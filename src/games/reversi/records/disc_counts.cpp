#include "games/reversi/records/disc_counts.h"

#include <fmt/format.h>

#include <cmath>

#include "games/reversi/board.h"
#include "records/results.h"

namespace cornerstone::reversi {

std::optional<std::string> disc_counts_text(const records::Result& result) {
  if (!result.margin || *result.margin > kSquares || std::fmod(*result.margin, 2) != 0) return std::nullopt;
  const int margin = static_cast<int>(*result.margin);
  const int black = (kSquares + (result.winner == Side::black ? margin : -margin)) / 2;
  return fmt::format("{}-{}", black, kSquares - black);
}

void declare_black_lead(records::Record& record, double lead) {
  if (std::abs(lead) == records::kNoMargin) return;
  const Bitboard black = record.game.position().men(Side::black);
  const Bitboard white = record.game.position().men(Side::white);
  const bool board_agrees = lead == final_margin(black, white) || lead == count(black) - count(white);
  if (board_agrees && record.game.is_over()) return;
  const Side leader = lead > 0 ? Side::black : Side::white;
  record.declare({lead == 0 ? std::nullopt : std::optional(leader), std::abs(lead)});
}

}  // namespace cornerstone::reversi

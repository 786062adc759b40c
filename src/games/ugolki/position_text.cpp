// Positions such as "5bbb/5bbb/5bbb/8/8/www5/www5/www5 w 0".
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <set>

#include "base/error.h"
#include "base/square.h"
#include "core/game.h"
#include "core/notation.h"
#include "games/ugolki/mechanics.h"
#include "games/ugolki/rules.h"

namespace cornerstone::ugolki {
namespace {

[[noreturn]] void refuse(const std::string& problem) { throw Error(ErrorCode::bad_position, problem); }

using Armies = std::array<Bitboard, 2>;

void read_rank(std::string_view text, int rank, Armies& armies) {
  int file = 0;
  for (const char letter : text) {
    const char c = to_lower(letter);
    if (c >= '1' && c <= '8') {
      file += c - '0';
    } else if (c == 'w' || c == 'b') {
      if (file < 8) armies[index_of(c == 'w' ? Side::white : Side::black)] |= bit(square_at(file, rank));
      ++file;
    } else {
      refuse(fmt::format("rank {} is {}; use only w, b and the digits 1 to 8", rank + 1, in_quotes(text)));
    }
  }
  if (file != 8) refuse(fmt::format("rank {} is {}: {} squares, not 8", rank + 1, in_quotes(text), file));
}

Armies read_board(std::string_view text) {
  const std::vector<std::string_view> ranks = split(text, '/');
  if (ranks.size() != 8) {
    refuse(fmt::format("an Ugolki board has 8 ranks separated by '/', not {}{}", ranks.size(),
                       text.size() == kSquares ? "; for a Reversi position, choose that game first" : ""));
  }
  Armies armies{};
  for (int rank = 0; rank < 8; ++rank) read_rank(ranks[7 - rank], rank, armies);
  const int white = count(armies[0]), black = count(armies[1]);
  if (white != black || layout_with(white) == nullptr) {
    std::set<int> sizes;
    for (const Layout& layout : kLayouts) sizes.insert(layout.men());
    refuse(fmt::format("there are {} white and {} black men; both sides need the same number, one of {}",
                       white, black, fmt::join(sizes, ", ")));
  }
  return armies;
}

int read_ply(std::string_view text) {
  const std::optional<std::int64_t> ply = parse_integer(text);
  if (!ply || *ply < 0 || *ply > kMaxPly) {
    refuse(fmt::format("the ply count is {}; use a whole number from 0 to {}", in_quotes(text), kMaxPly));
  }
  return static_cast<int>(*ply);
}

void check_rule40(const Settings& settings, const Position& position) {
  for (const Side side : {Side::white, Side::black}) {
    const Bitboard at_home = position.men(side) & layout_of(settings, position).home(side);
    if (at_home == 0 || position.ply <= Mechanics(settings, position).deadline_ply(position, side)) continue;
    refuse(
        fmt::format("{}'s man on {} is at home after {} moves, which rule 40 forbids; lower the ply count "
                    "or use rules 40off",
                    name_of(side), square_name(lowest(at_home)), moves_made(position, side)));
  }
}

}  // namespace

std::string UgolkiRules::position_text(const Position& position) const {
  return fmt::format("{} {} {}", ranks_text(position.men(Side::white), 'w', position.men(Side::black), 'b'),
                     name_of(position.turn).front(), position.ply);
}

Position UgolkiRules::parse_position(std::string_view text) const {
  const std::vector<std::string_view> fields = split_words(text);
  if (fields.size() < 2 || fields.size() > 3) {
    refuse("an Ugolki position is a board, the side to move and the plies played, as in '" +
           position_text(start()) + "'");
  }
  const Armies armies = read_board(fields[0]);
  const std::string side = to_lower(fields[1]);
  if (side != "w" && side != "b") refuse("the side to move is " + in_quotes(fields[1]) + "; use w or b");
  const Position position = Position::of(armies[0], armies[1], side == "w" ? Side::white : Side::black,
                                         fields.size() == 3 ? read_ply(fields[2]) : 0);
  if (settings_.rule40) check_rule40(settings_, position);
  return position;
}

}  // namespace cornerstone::ugolki

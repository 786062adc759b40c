#include "games/ugolki/rules.h"

#include <algorithm>
#include <tuple>

#include "games/ugolki/mechanics.h"

namespace cornerstone::ugolki {
namespace {

bool named_before(Move a, Move b) {
  const auto spelling = [](Move move) {
    return std::tuple(file_of(move.from), rank_of(move.from), file_of(move.to), rank_of(move.to));
  };
  return spelling(a) < spelling(b);
}

}  // namespace

Position UgolkiRules::start() const { return settings_.layout->start(settings_.first); }

Outcome UgolkiRules::outcome(const Position& position) const {
  return Mechanics(settings_, position).outcome(position);
}

std::vector<Move> UgolkiRules::legal_moves(const Position& position) const {
  if (outcome(position).is_over()) return {};
  MoveList list;
  Mechanics(settings_, position).generate(position, list);
  std::vector<Move> moves(list.begin(), list.end());
  std::ranges::sort(moves, named_before);
  return moves;
}

bool UgolkiRules::must_pass(const Position& position) const {
  const Mechanics mechanics(settings_, position);
  const Bitboard ends =
      beside(position.mover) | Jumps<Bitboard>(position.occupied()).chains_from(position.mover);
  return (ends & position.empty() & mechanics.allowed_ends(position)) == 0 && !outcome(position).is_over();
}

Position UgolkiRules::after(const Position& position, Move move) const {
  return Mechanics::after(position, move);
}

int UgolkiRules::score(const Position& position, Side side) const {
  return count(position.men(side) & layout_of(settings_, position).target(side));
}

std::optional<int> UgolkiRules::deadline(const Position& position) const {
  if (!settings_.rule40) return std::nullopt;
  return std::max(0, settings_.deadline - moves_made(position, position.turn));
}

std::vector<Square> UgolkiRules::path(const Position& position, Move move) const {
  if (move.is_pass()) return {};
  if (is_step(move)) return {move.from, move.to};
  std::vector<Square> squares = {move.from};
  follow_chain(move, position.occupied(), [&](Square landing) { squares.push_back(landing); });
  return squares;
}

}  // namespace cornerstone::ugolki

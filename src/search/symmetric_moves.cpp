#include "search/symmetric_moves.h"

#include <algorithm>
#include <utility>

#include "core/images.h"
#include "search/game_search.h"

namespace cornerstone {
namespace {

// Orders moves as their names do.
auto name_order(Move move) {
  return std::array{file_of(move.from), rank_of(move.from), file_of(move.to), rank_of(move.to)};
}

}  // namespace

SymmetricMoves::SymmetricMoves(const Rules& rules, const Position& position) {
  for (Symmetry symmetry = 0; symmetry < kSymmetries; ++symmetry) {
    if (image_of(position, symmetry) == position && search_of(rules.kind()).keeps_rules(position, symmetry)) {
      symmetries_.push_back(symmetry);
    }
  }
}

std::vector<Move> SymmetricMoves::representatives(const std::vector<Move>& moves) const {
  std::vector<Move> chosen;
  for (const Move move : moves) {
    Move first = move;
    for (const Symmetry symmetry : symmetries_)
      first = std::ranges::min(first, image_of(move, symmetry), {}, name_order);
    if (std::ranges::count(chosen, first) == 0) chosen.push_back(first);
  }
  return chosen;
}

std::optional<Line> SymmetricMoves::image_beginning(const Line& line, Move first) const {
  for (const Symmetry symmetry : symmetries_) {
    if (image_of(line.move(), symmetry) != first) continue;
    return Line{image_of(line.moves, symmetry), line.score};
  }
  return std::nullopt;
}

std::vector<Line> SymmetricMoves::images(const std::vector<Line>& lines, const std::vector<Move>& moves,
                                         int most) const {
  std::vector<Line> all;
  for (const Line& line : lines) {
    for (const Move move : moves) {
      std::optional<Line> image = std::ssize(all) < most ? image_beginning(line, move) : std::nullopt;
      if (image) all.push_back(std::move(*image));
    }
  }
  return all;
}

}  // namespace cornerstone

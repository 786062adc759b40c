#include "book/explorer.h"

#include <algorithm>
#include <functional>

#include "book/game_book.h"

namespace cornerstone::book {
namespace {

PositionKey timeless(PositionKey key) { return {key.mover, key.waiting, key.ply % 2}; }

}  // namespace

PositionKey timeless_key(const Rules& rules, const Position& position) {
  return timeless(key_of(rules, position));
}

Explorer::Explorer(const Game& asked, std::string_view player, int plies)
    : asked_(asked), plies_(plies), key_(timeless_key(asked.rules(), asked.position())), player_(player) {
  for (Symmetry symmetry = 0; symmetry < kSymmetries; ++symmetry)
    mover_images_[symmetry] = image_of(asked.position().mover, symmetry);
  for (const Move move : asked.legal_moves()) as_played_.push_back({move});
}

bool Explorer::fits(const Game& game) const {
  return game.kind() == asked_.kind() &&
         (!game.kind()->properties.pieces_move || count(game.start().mover) == count(asked_.start().mover));
}

// The first, if the game comes back to it.
std::optional<std::size_t> Explorer::ply_of_position_in(const Game& game) const {
  for (std::size_t ply = 0; ply < game.moves().size(); ++ply) {
    const Position& position = game.position_before(ply);
    if (std::ranges::count(mover_images_, position.mover) > 0 && timeless_key(game.rules(), position) == key_)
      return ply;
  }
  return std::nullopt;
}

void Explorer::tally(const records::Record& record, std::size_t first_ply, Tallies& tallies) const {
  const Game& game = record.game;
  const std::optional<records::Result> result = record.result();
  std::vector<PositionKey> seen;
  for (std::size_t ply = first_ply; ply < std::min(game.moves().size(), first_ply + plies_); ++ply) {
    const Position& position = game.position_before(ply);
    const View view(game.rules(), position);
    if (std::ranges::count(seen, timeless(view.key())) > 0) continue;
    std::vector<MoveCount>& moves = tallies[seen.emplace_back(timeless(view.key()))];
    const Move turned = view.turned(game.moves()[ply]);
    const auto known = std::ranges::find(moves, turned, &MoveCount::move);
    MoveCount& one = known != moves.end() ? *known : moves.emplace_back(MoveCount{turned});
    ++one.games;
    if (result) ++(!result->winner ? one.draws : result->winner == position.turn ? one.wins : one.losses);
  }
}

void Explorer::add(const records::Record& record) {
  using Match = PlayerName::Match;
  const Game& game = record.game;
  const std::array matches = {player_.match(record.tags.get("White")),
                              player_.match(record.tags.get("Black"))};
  const std::optional<std::size_t> ply = ply_of_position_in(game);
  if (!ply) return;
  const Position& position = game.position_before(*ply);
  const auto count_for = [&](Side in_game, Side as_asked) {
    if (const Match match = matches[index_of(in_game)]; match != Match::none)
      tally(record, *ply, (match == Match::whole ? of_whole_name_ : of_longer_names_)[index_of(as_asked)]);
  };
  count_for(position.turn, asked_.position().turn);
  if (!player_.is_everybody()) count_for(opposite(position.turn), opposite(asked_.position().turn));

  const auto same = std::ranges::find(as_played_, game.moves()[*ply], &MoveCount::move);
  const bool is_counted = matches[index_of(position.turn)] != Match::none ||
                          (plies_ > 1 && matches[index_of(opposite(position.turn))] != Match::none);
  if (is_counted && position.mover == asked_.position().mover &&
      position.waiting == asked_.position().waiting && same != as_played_.end())
    ++same->games;
}

std::vector<MoveCount> Explorer::counts(Side players_side, const Position& position) const {
  const Tallies& tallies =
      (player_.has_met_whole() ? of_whole_name_ : of_longer_names_)[index_of(players_side)];
  const View view(asked_.rules(), position);
  const auto found = tallies.find(timeless(view.key()));
  if (found == tallies.end()) return {};
  std::vector<MoveCount> left = found->second, names, counts;
  if (position == asked_.position()) {
    names = as_played_;
  } else {
    for (const Move move : asked_.rules().legal_moves(position)) names.push_back({move});
  }
  std::ranges::stable_sort(names, std::greater(), &MoveCount::games);
  for (const MoveCount& name : names) {
    const auto family = std::ranges::find(left, view.turned(name.move), &MoveCount::move);
    if (family == left.end()) continue;
    counts.emplace_back(*family).move = name.move;
    left.erase(family);
  }
  std::ranges::stable_sort(counts, std::greater(), &MoveCount::games);
  return counts;
}

}  // namespace cornerstone::book

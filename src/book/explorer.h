// Counts what was played in one position and in the plies after it, over any number of games.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include "book/player_name.h"
#include "book/position_key.h"
#include "records/record.h"

namespace cornerstone::book {

// Results are for the side that made the move. A game that has none counts only among the games.
struct MoveCount {
  Move move;
  std::uint64_t games = 0;
  std::uint64_t wins = 0;
  std::uint64_t draws = 0;
  std::uint64_t losses = 0;
};

// The same men may be reached in more moves or fewer, but it matters who moved first.
PositionKey timeless_key(const Rules& rules, const Position& position);

class Explorer {
 public:
  // With a `player`, only that player's games count.
  Explorer(const Game& asked, std::string_view player, int plies = 1);

  const Game& asked() const { return asked_; }
  int plies() const { return plies_; }
  // If it is nobody's whole name, it stands for those that have its words.
  const PlayerName& player() const { return player_; }

  // Whether the game has the same kind and army as the one asked about. No other counts.
  bool fits(const Game& game) const;
  void add(const records::Record& record);

  // In the games where the player has that side of the position asked about; with no player, that is the
  // mover. Most played first. Moves that are images of each other count together, under the name most played.
  std::vector<MoveCount> counts(Side players_side, const Position& position) const;

 private:
  // Each move is as the key sees it.
  using Tallies = std::map<PositionKey, std::vector<MoveCount>>;

  std::optional<std::size_t> ply_of_position_in(const Game& game) const;
  void tally(const records::Record& record, std::size_t first_ply, Tallies& tallies) const;

  Game asked_;
  int plies_;
  PositionKey key_;
  std::array<Bitboard, kSymmetries> mover_images_{};
  PlayerName player_;
  std::array<Tallies, 2> of_whole_name_, of_longer_names_;  // for each side that the player may have
  std::vector<MoveCount> as_played_;  // each legal move's games in the very orientation asked for
};

}  // namespace cornerstone::book

// Counts what was played in one position, over any number of games.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <vector>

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

class Explorer {
 public:
  // With a `player`, only that player's moves count.
  Explorer(const Game& asked, std::string_view player);

  // Whether the game has the same kind and army as the one asked about. No other counts.
  bool fits(const Game& game) const;
  void add(const records::Record& record);

  // Most played first. Moves that are images of each other count together, under the name most played.
  std::vector<MoveCount> counts() const;

  // If the name given is nobody's whole name, it stands for those that have its words. These are a few of
  // them.
  std::vector<std::string> names_taken() const;
  bool has_met_player() const { return has_whole_name_ || !partial_names_.empty(); }

 private:
  struct Family {
    Move turned;
    MoveCount count;
  };
  enum class NameMatch { none, partial, whole };

  NameMatch match_name(std::string_view name);
  std::optional<std::size_t> ply_of_position_in(const Game& game) const;

  Game asked_;
  PositionKey key_;
  std::array<Bitboard, kSymmetries> mover_images_{};
  std::vector<std::string> player_words_;
  std::vector<Family> of_whole_name_, of_partial_names_;  // with no player, every name is whole
  std::vector<MoveCount> as_played_;  // each legal move's games in the very orientation asked for
  bool has_whole_name_ = false;
  std::set<std::string> partial_names_;
};

}  // namespace cornerstone::book

// Plays one game between two running engines.
#pragma once

#include <functional>

#include "match/clients/client.h"
#include "match/game_summary.h"
#include "match/run_options.h"
#include "match/setup.h"
#include "records/record.h"

namespace cornerstone::match {

struct Fixture {
  std::int64_t number = 0;
  Pairing engines{};
  Game opening;
  std::array<OptionValues, 2> options;  // by seat: those that are set for this game

  // Seat 0 moves first after the opening in odd games, and seat 1 in even ones.
  Side side_of(int seat) const {
    return (number + seat) % 2 == 1 ? opening.position().turn : opposite(opening.position().turn);
  }
  int seat_of(Side side) const { return side == side_of(0) ? 0 : 1; }
};

struct PlayedGame {
  records::Record record;  // the moves, their comments and the result, without tags
  GameSummary summary;
  std::string reason;  // in a forfeit, what the loser did; in an adjudicated game, the rule that ended it
  std::array<ViolationNotes, 2> violations;  // by seat
};

// Empty if `should_abandon`, which is asked before each move, says so. The clients are by seat.
std::optional<PlayedGame> referee_game(const Setup& setup, const Fixture& fixture,
                                       std::array<Client*, 2> clients, const RunOptions& options,
                                       const std::function<bool()>& should_abandon);

}  // namespace cornerstone::match

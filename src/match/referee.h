// Plays one game between two running engines.
#pragma once

#include <atomic>

#include "match/clients/client.h"
#include "match/game_summary.h"
#include "match/setup.h"
#include "records/record.h"

namespace cornerstone::match {

struct Fixture {
  std::int64_t number = 0;
  Game opening;

  // The first engine moves first after the opening in odd games, and the second in even ones.
  Side side_of(int engine) const {
    return (number + engine) % 2 == 1 ? opening.position().turn : opposite(opening.position().turn);
  }
};

struct PlayedGame {
  records::Record record;  // the moves, their comments and the result, without tags
  GameSummary summary;
  Side first_engine_side = Side::white;
  std::string fault;  // in a forfeit, what the loser did
};

// An engine is hung when it is `timeout` seconds late with an answer that no clock governs.
// Empty if `abandon` is set before the game ends.
std::optional<PlayedGame> referee_game(const Setup& setup, const Fixture& fixture,
                                       std::array<Client*, 2> clients, double timeout,
                                       const std::atomic<bool>& abandon);

}  // namespace cornerstone::match

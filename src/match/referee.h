// Plays one game between two running engines.
#pragma once

#include <functional>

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

// The seconds after which an engine is taken to be hung.
struct Timeouts {
  double move = 60;   // beyond any movetime; not for an engine on a clock
  double start = 60;  // to start, and to get ready for each game
};

struct PlayedGame {
  records::Record record;  // the moves, their comments and the result, without tags
  GameSummary summary;
  Side first_engine_side = Side::white;
  std::string fault;  // in a forfeit, what the loser did
};

// Empty if `should_abandon`, which is asked before each move, says so.
std::optional<PlayedGame> referee_game(const Setup& setup, const Fixture& fixture,
                                       std::array<Client*, 2> clients, const Timeouts& timeouts,
                                       const std::function<bool()>& should_abandon);

}  // namespace cornerstone::match

// All that the rest of the program may ask of a game.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "core/rules.h"
#include "core/weights.h"

namespace cornerstone {

// Each layer says in a header of its own what it needs of a game, so that core depends on none of them.
struct GameSearch;
struct GameHosting;
namespace book {
struct GameBook;
}
namespace coach {
struct GameCoach;
}
namespace records {
struct GameRecords;
}
namespace match {
struct GameMatch;
}
namespace play {
struct GamePlay;
}
namespace train {
struct GameTraining;
}

struct GameModule {
  std::string_view name;   // in commands and files
  std::string_view alias;  // another name that is accepted; may be empty

  // With the default settings.
  RulesPtr (*make_rules)();
  // Counts the lines of exactly so many plies, with no hash table. A game that ends sooner counts nothing.
  std::uint64_t (*perft)(const Rules&, const Position&, int depth);

  // Its nets, and the one that judges a position. Empty and null for a game that has none.
  std::span<const NetKind> nets;
  NetKind (*net_for)(const Position&);

  const GameSearch& (*search)();             // search/game_search.h
  const train::GameTraining& (*training)();  // train/game_training.h; null for a game with no net
  const book::GameBook& (*book)();           // book/game_book.h; null if its defaults will do
  const coach::GameCoach& (*coach)();        // coach/game_coach.h
  const records::GameRecords& (*records)();  // records/game_records.h
  const GameHosting& (*hosting)();           // engine/game_hosting.h
  const match::GameMatch& (*match)();        // match/game_match.h
  const play::GamePlay& (*play)();           // play/game_play.h
};

// Defined in games/games.cpp. The first is the default.
std::span<const GameKind> all_games();
inline GameKind default_game() { return all_games().front(); }

// Its place in `all_games`.
std::size_t index_of(GameKind kind);
inline std::string_view name_of(GameKind kind) { return kind->name; }
// Its name as a sentence has it, with a capital.
std::string capitalised_name(GameKind kind);
// Every game's name, with this between them.
std::string game_names(std::string_view separator);

// By its name or alias, in any letter case. Null if there is none.
GameKind find_game(std::string_view name);
// The same, but it throws a bad-argument Error.
GameKind parse_game_kind(std::string_view name);

// The default settings, changed by any in `settings`, such as "12 limit 80". Throws a bad-argument Error.
RulesPtr make_rules(GameKind kind, std::string_view settings = {});

// Null if the game has no net.
inline NetKind net_for(GameKind kind, const Position& position) {
  return kind->net_for != nullptr ? kind->net_for(position) : nullptr;
}

}  // namespace cornerstone

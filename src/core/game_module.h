// All that the rest of the program may ask of a game.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "core/rules.h"
#include "core/weights.h"

namespace cornerstone {

struct RuleSetting;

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

// What kind of game it is. Code that must treat games differently asks here, and never for a game's name.
struct GameProperties {
  // Pieces are moved and never added, so they may stand alike at different plies.
  bool pieces_move = false;
  // Every move fills a square, so a search to the end gives the exact final margin.
  bool is_solvable = false;
  // The lead of the side to move, if the game ended here. Null for a game that is only won, lost or drawn.
  int (*final_margin)(const Position&) = nullptr;
  // Who wins if that margin is zero. Empty if that is a draw.
  std::optional<Side> (*tie_winner)(const Rules&) = [](const Rules&) { return std::optional<Side>(); };
  // Whether a game under these rules can go on for ever.
  bool (*may_be_endless)(const Rules&) = [](const Rules&) { return false; };

  // Its name in GTP's `list_games` and `set_game`. Empty if GTP does not carry it.
  std::string_view gtp_name;
  bool is_played_over_nboard = false;
};

struct GameModule {
  std::string_view name;   // in commands and files
  std::string_view alias;  // another name that is accepted; may be empty
  GameProperties properties;

  // With the default settings.
  RulesPtr (*make_rules)();
  // core/rule_setting.h. The rules' text, the options and the help have them in this order.
  std::span<const RuleSetting> (*settings)();
  // Counts the lines of exactly so many plies, with no hash table. A game that ends sooner counts nothing.
  std::uint64_t (*perft)(const Rules&, const Position&, int depth);

  // Its nets, and the one that judges a position. Empty and null for a game that has none.
  std::span<const NetKind> nets;
  NetKind (*net_for)(const Rules&, const Position&);

  const GameSearch& (*search)();             // search/game_search.h
  const train::GameTraining& (*training)();  // train/game_training.h; null for a game with no net
  const book::GameBook& (*book)();           // book/game_book.h; null if its defaults will do
  const coach::GameCoach& (*coach)();        // coach/game_coach.h
  const records::GameRecords& (*records)();  // records/game_records.h
  const GameHosting& (*hosting)();           // engine/game_hosting.h; null if its defaults will do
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

// The lead of the side to move, if the game ended here. Empty for a game that has no margins.
inline std::optional<int> final_margin(GameKind kind, const Position& position) {
  const auto margin = kind->properties.final_margin;
  return margin != nullptr ? std::optional(margin(position)) : std::nullopt;
}

inline std::optional<Side> tie_winner(const Rules& rules) {
  return rules.kind()->properties.tie_winner(rules);
}

// Null if the game has no net.
inline NetKind net_for(const Rules& rules, const Position& position) {
  const auto net_for = rules.kind()->net_for;
  return net_for != nullptr ? net_for(rules, position) : nullptr;
}

}  // namespace cornerstone

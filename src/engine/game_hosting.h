// What the engine and its dialects need of a game. Every member has a default.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/game.h"

namespace cornerstone {

struct XBoardVariant {
  std::string name;
  std::string_view settings;  // that change the start; any others stay as the options have them
};

// XBoard can show a game whose men are all alike, move from square to square, and are never captured.
struct XBoardHosting {
  std::vector<XBoardVariant> variants;
  std::string_view white_first;  // the settings under which White starts, as XBoard requires
  // Whether the side to move has yet to meet `Rules::deadline`. May be null.
  bool (*has_men_at_home)(const Game&) = nullptr;
};

struct GameHosting {
  // Why a position that has been set up is legal, but probably not what was meant. Empty if nothing is odd.
  std::string (*doubt_about)(const Game&) = [](const Game&) { return std::string(); };

  std::optional<XBoardHosting> xboard;
};

inline const GameHosting& hosting_of(GameKind game) {
  static const GameHosting defaults;
  return game->hosting != nullptr ? game->hosting() : defaults;
}

}  // namespace cornerstone

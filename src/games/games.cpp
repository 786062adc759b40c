// The one place where the games are listed.
#include <array>

#include "games/reversi/module.h"
#include "games/ugolki/module.h"

std::span<const cornerstone::GameKind> cornerstone::all_games() {
  static constexpr std::array kGames = {ugolki::kKind, reversi::kKind};
  return kGames;
}

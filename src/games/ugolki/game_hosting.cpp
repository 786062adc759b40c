#include "engine/game_hosting.h"

#include <fmt/format.h>

#include <string>
#include <vector>

#include "games/ugolki/rules.h"

namespace cornerstone::ugolki {
namespace {

std::string doubt_about(const Game& game) {
  const Layout* const started = layout_started_in(game.start());
  const Layout& in_force = layout_of(game.rules(), game.start());
  if (started == nullptr || started == &in_force) return "";
  return fmt::format(
      "this is the start of layout {0}, but the homes are those of layout {1}; choose {0} first",
      started->name, in_force.name);
}

// The plain name leaves the layout to the option, so the default one needs no name of its own.
std::vector<XBoardVariant> xboard_variants() {
  std::vector<XBoardVariant> variants = {{"ugolki", ""}};
  for (const Layout& layout : std::span(kLayouts).subspan(1))
    variants.push_back({std::string("ugolki").append(layout.name), layout.name});
  return variants;
}

bool mover_has_men_at_home(const Game& game) {
  return men_at_home(game.rules(), game.position(), game.position().turn) != 0;
}

}  // namespace

const GameHosting& game_hosting() {
  static const GameHosting part = {
      .doubt_about = doubt_about,
      .xboard = XBoardHosting{.variants = xboard_variants(),
                              .white_first = "first white",
                              .has_men_at_home = mover_has_men_at_home},
  };
  return part;
}

}  // namespace cornerstone::ugolki

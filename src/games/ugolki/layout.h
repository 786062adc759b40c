// The shapes of home that Ugolki is played with. All else that depends on the layout follows from this table.
#pragma once

#include <algorithm>
#include <array>
#include <string>
#include <string_view>

#include "core/position.h"
#include "core/weights.h"

namespace cornerstone::ugolki {

// Squares as a side sees them: it runs from a1 to h8. Applying it twice undoes it.
constexpr Square seen_by(Side side, Square square) { return side == Side::white ? square : 63 - square; }
constexpr Bitboard set_seen_by(Side side, Bitboard set) { return side == Side::white ? set : half_turn(set); }

struct Layout {
  std::string_view name;   // in the rules' text
  std::string_view alias;  // another name that is accepted; may be empty
  Bitboard white_home;
  NetKind net;
  int race_depth;      // the race table holds every army within so many moves of its target
  int race_bits;       // and has 2 to this power slots
  bool invites_walls;  // many games are decided by shutting a man in
  // For `overstay count`, if both sides so often overstay that it makes another game.
  NetKind counted_net = nullptr;

  constexpr int men() const { return count(white_home); }
  constexpr Bitboard home(Side side) const { return set_seen_by(side, white_home); }
  constexpr Bitboard target(Side side) const { return home(opposite(side)); }
  constexpr Position start(Side first) const {
    return Position::of(home(Side::white), home(Side::black), first);
  }
  // Whether the game is the same when files and ranks change places.
  constexpr bool is_symmetric() const { return transpose(white_home) == white_home; }
};

extern const NetSpec kNet3x3, kNet4x3, kNet4x4, kNet4x4Counted, kNetTriangle;

// The first is the default. One that has as many men as an earlier one must be its transpose: it is then
// searched as that one, with its net and its race table.
inline constexpr std::array<Layout, 5> kLayouts = {{
    {"9", "3x3", 0x070707, &kNet3x3, 6, 19, false},
    {"12", "4x3", 0x0f0f0f, &kNet4x3, 6, 21, true},
    {"3x4", "", 0x07070707, &kNet4x3, 6, 21, true},
    {"16", "4x4", 0x0f0f0f0f, &kNet4x4, 5, 21, true, &kNet4x4Counted},
    {"10", "triangle", 0x0103070f, &kNetTriangle, 6, 21, false},
}};

constexpr int kMaxMen = std::ranges::max(kLayouts, {}, &Layout::men).men();

constexpr std::size_t index_of(const Layout& layout) { return &layout - kLayouts.data(); }

// The first with so many men a side. Null if there is none.
constexpr const Layout* layout_with(int men) {
  const auto found = std::ranges::find(kLayouts, men, &Layout::men);
  return found == kLayouts.end() ? nullptr : &*found;
}

// The one that the position's number of men implies. The search meets no other.
constexpr const Layout& implied_layout(const Position& position) {
  return *layout_with(count(position.mover));
}

constexpr bool is_transposed(const Layout& layout) { return layout_with(layout.men()) != &layout; }

static_assert(std::ranges::all_of(kLayouts, [](const Layout& layout) {
  return !is_transposed(layout) || transpose(layout.white_home) == layout_with(layout.men())->white_home;
}));

// By its name or alias, in any letter case. Null if there is none.
const Layout* find_layout(std::string_view name);
// Every layout's name, with this between them.
std::string layout_names(std::string_view separator);
// The one whose homes the two armies fill. Null if there is none.
const Layout* layout_started_in(const Position& position);
// Whether the position has the layout's number of men, and is not the start of another.
bool belongs_to(const Layout& layout, const Position& position);

}  // namespace cornerstone::ugolki

// What the properties of GGF and SGF mean, for reading and for writing.
#pragma once

#include <algorithm>
#include <array>
#include <string_view>

#include "records/game_records.h"

namespace cornerstone::records {

struct NamedProperty {
  std::string_view tag;
  std::string_view ggf;  // empty if there is none
  std::string_view sgf;

  constexpr std::string_view in(TreeForm form) const { return form == TreeForm::ggf ? ggf : sgf; }
};

inline constexpr std::array<NamedProperty, 8> kNamedProperties = {{
    {"Event", "", "EV"},
    {"Site", "PC", "PC"},
    {"Date", "DT", "DT"},
    {"Round", "", "RO"},
    {"Black", "PB", "PB"},
    {"White", "PW", "PW"},
    {"BlackElo", "RB", "BR"},
    {"WhiteElo", "RW", "WR"},
}};

constexpr std::string_view kVariationsLeftOutTag = "VariationsLeftOut";

// Our own, for what neither form has a place for: RULES[settings] and TAG[name:value].
constexpr std::string_view kRulesProperty = "RULES";
constexpr std::string_view kTagProperty = "TAG";

// GGF's readers know none of those, nor C[]. So there each is folded into a comment, as CO[%cs2 TAG
// name:value], where 2 is the version of this folding. The rest of a long one follows in CO[%cs2 + text].
constexpr std::string_view kFolded = "%cs2 ";

// The properties that make up the game itself. Any other before the first move is kept as a tag.
inline bool is_structural(std::string_view name) {
  constexpr std::array<std::string_view, 16> kNames = {
      "CO", "B",  "W",  "C",  "GM", "FF", "CA",           "SZ",
      "BO", "AB", "AW", "AE", "PL", "RE", kRulesProperty, kTagProperty};
  return std::ranges::find(kNames, name) != kNames.end();
}

// GGF's B[f5/eval/time] is kept at the front of the move's comment, in PGN's own way.
constexpr std::string_view kEvalCommand = "[%eval ";
constexpr std::string_view kTimeCommand = "[%emt ";

// GGF has no result without a margin, and only its sign names the winner. This one stands for none where a
// game ended off the board, as GGS's 64 does.
constexpr int kTokenMargin = 1;

}  // namespace cornerstone::records

// What the search needs of a game.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "base/random.h"
#include "base/symmetry.h"
#include "search/worker.h"

namespace cornerstone {

class Prover;
struct RatedStyle;

// One game's share of levels 1 to 3.
struct PlainStyle {
  // The moves that a level considers, out of those allowed. Never empty.
  std::vector<Move> (*shortlist)(const Rules&, const Position&, const std::vector<Move>&, Level, Random&);
  // Of an unfinished position, for the side to move.
  int (*evaluate)(const Position&, Level);
  int (*final_score)(const Position&, const Outcome&, int plies_from_root);
  int noise;  // up to this much is added to each move's score, so that games differ
};

// Positions from one game, which `bench` searches.
struct BenchWorkload {
  std::string_view settings;  // of the rules
  Limits limits;
  std::array<int, 4> plies;  // in rising order
  int solved_empties = 0;    // with no more empty squares than these, the search goes to the end
};

// The rules of which others are only an image, and the symmetry that leads to them.
struct Original {
  RulesPtr rules;
  Symmetry symmetry;
};

struct GameSearch {
  std::unique_ptr<Worker> (*make_worker)(const WorkerSetup&);
  std::unique_ptr<Prover> (*make_prover)(const WorkerSetup&);  // null unless the game is solvable
  const Shortcut* shortcut;                                    // may be null
  // Null if every move makes progress.
  Progress (*progress)(const Task&);
  // Whether the rules in force in this position look the same in the image.
  bool (*keeps_rules)(const Position&, Symmetry);
  // If it gives any rules, the position's image is searched under those. May be null.
  std::optional<Original> (*original_of)(const Rules&, const Position&);
  // How many more moves the mover will need time for.
  int (*moves_left)(const Position&);
  std::uint64_t expert_nodes;  // about half a second
  std::array<int, kFullSkill - 1> skill_depths;
  int skill_margin;  // below full skill, any move this near the best may be played
  PlainStyle plain;
  const RatedStyle* rated;               // may be null
  std::span<const BenchWorkload> bench;  // may be empty
  // The net's score of an unfinished position, for the side to move. Null if the game has no net.
  int (*evaluate)(const Rules&, const Position&, const Weights&) = nullptr;
};

inline const GameSearch& search_of(GameKind kind) { return kind->search(); }

}  // namespace cornerstone

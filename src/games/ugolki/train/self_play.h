// Plays one Ugolki game against itself, and labels its positions.
#pragma once

#include <vector>

#include "base/random.h"
#include "games/ugolki/layout.h"
#include "search/searcher.h"
#include "train/trainer.h"

namespace cornerstone::ugolki {

// A sample's score is the mover's lead in moves, with no allowance for the reply move. Its detail is the
// net's phase. With `nodes` of zero there is no net yet: level 2 plays, and the results alone give the
// labels.
void play_game(const Layout& layout, std::uint64_t nodes, Searcher& searcher, Random& random,
               std::vector<train::Sample>& samples);

}  // namespace cornerstone::ugolki

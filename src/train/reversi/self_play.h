// Games against itself, and the labels that they give.
#pragma once

#include <vector>

#include "base/random.h"
#include "games/reversi/rules.h"
#include "search/searcher.h"
#include "train/trainer.h"

namespace cornerstone::reversi {

struct Effort {
  int depth;           // of the search for each move
  int solved_empties;  // from here on, play is perfect
  double hindsight;    // how much of a label comes from later play, not from its own search: TD(lambda)
};

class SelfPlay {
 public:
  SelfPlay(const Weights& weights, Effort effort, std::uint64_t seed);

  // Adds the positions of one game.
  void play_game(std::vector<train::Sample>& samples);

 private:
  struct Turn {
    Position position;
    int score;     // by search, for the mover
    bool is_best;  // whether the move played was the search's
  };

  std::vector<Turn> play_turns();
  bool wants_to_stray(int score, bool keeps_close);

  ReversiRules rules_;
  Searcher searcher_;
  Effort effort_;
  Random random_;
};

}  // namespace cornerstone::reversi

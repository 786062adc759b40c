#include "train/reversi/self_play.h"

#include <cmath>

#include "eval/reversi/net.h"

namespace cornerstone::reversi {
namespace {

constexpr int kHashMegabytes = 1;
constexpr int kFewestRandomPlies = 2, kMostRandomPlies = 12;
constexpr int kPercentKeptClose = 75;
// The solver needs no net this near the end, so few such positions are kept.
constexpr int kFewEmpties = 8, kPercentKeptWithFewEmpties = 20;

}  // namespace

SelfPlay::SelfPlay(const Weights& weights, Effort effort, std::uint64_t seed)
    : searcher_(kHashMegabytes), effort_(effort), random_(seed) {
  WeightsChoice choice;
  choice.use(weights);
  searcher_.set_weights(choice);
}

// A search meets mostly positions that follow a bad move, so the games have some. In most games it is chiefly
// the leader who makes them, which keeps the game close; in the rest it is the trailer.
bool SelfPlay::wants_to_stray(int score, bool keeps_close) {
  constexpr int kOftenPercent = 16, kSeldomPercent = 4;
  return random_.chance((score > 0) == keeps_close ? kOftenPercent : kSeldomPercent);
}

std::vector<SelfPlay::Turn> SelfPlay::play_turns() {
  std::vector<Turn> turns;
  Position position = rules_.start();
  const int random_plies = kFewestRandomPlies + random_.below(kMostRandomPlies - kFewestRandomPlies + 1);
  const bool keeps_close = random_.chance(kPercentKeptClose);
  while (!rules_.outcome(position).is_over()) {
    const bool is_solved = count(position.empty()) <= effort_.solved_empties;
    const Request request{.limits = {.depth = is_solved ? kMaxDepth : effort_.depth}};
    Line line = searcher_.search(rules_, position, request).best();
    const Move best = line.move();
    if (!is_solved) {
      const bool strays = position.ply < random_plies || wants_to_stray(line.score.centi, keeps_close);
      line.moves = {strays ? random_.pick(rules_.legal_moves(position)) : best};
    }
    for (const Move move : line.moves) {
      turns.push_back({position, line.score.centi, line.move() == best});
      position = rules_.after(position, move);
      line.score.centi = -line.score.centi;
    }
  }
  turns.push_back({position, kDisc * final_margin(position.mover, position.waiting), false});
  return turns;
}

void SelfPlay::play_game(std::vector<train::Sample>& samples) {
  const std::vector<Turn> turns = play_turns();
  double label = turns.back().score;
  for (auto turn = turns.rbegin() + 1; turn != turns.rend(); ++turn) {
    label = turn->is_best ? std::lerp(turn->score, -label, effort_.hindsight) : turn->score;
    const bool is_wanted =
        count(turn->position.empty()) > kFewEmpties || random_.chance(kPercentKeptWithFewEmpties);
    if (is_wanted && !rules_.must_pass(turn->position)) {
      samples.push_back(train::Sample::of(turn->position, static_cast<int>(std::lround(label))));
    }
  }
}

}  // namespace cornerstone::reversi

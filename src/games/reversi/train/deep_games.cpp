#include "games/reversi/train/deep_games.h"

#include <algorithm>
#include <cmath>

#include "base/random.h"
#include "games/reversi/rules.h"
#include "search/model.h"
#include "search/searcher.h"

namespace cornerstone::reversi {
namespace {

// A search meets mostly positions that follow a bad move, so every game has some. This says who makes them.
enum class Temper {
  close,     // chiefly the leader
  lopsided,  // chiefly the trailer
  greedy,    // one side, which grabs discs and leaves the other few
};

class DeepGames {
 public:
  DeepGames(const Weights& weights, const train::LabelDepth& depth, std::uint64_t seed)
      : depth_(depth), random_(seed) {
    WeightsChoice choice;
    choice.use(weights);
    searcher_.set_weights(choice);
  }

  void play_game(std::vector<train::Sample>& samples) {
    temper_ = random_.chance(kPercentGreedy)     ? Temper::greedy
              : random_.chance(kPercentLopsided) ? Temper::lopsided
                                                 : Temper::close;
    greedy_side_ = random_.chance(50) ? Side::white : Side::black;
    const std::size_t first = samples.size();
    for (Position position = random_opening(); goes_on(position);) {
      Move move = Move::pass();
      if (!rules_.must_pass(position)) {
        const Choice best = search(position);
        move = stray_move(position, best.score).value_or(best.move);
        const bool leads_to_next = move == best.move && !is_solved(position);
        samples.push_back(train::Sample::of(position, best.score, leads_to_next ? kLeadsToNext : 0));
      }
      position = rules_.after(position, move);
    }
    if (samples.size() > first) samples.back().detail = 0;
  }

 private:
  static constexpr int kHashMegabytes = 2;
  static constexpr int kFewestRandomPlies = 2, kMostRandomPlies = 12;
  static constexpr int kPercentGreedy = 5, kPercentLopsided = 15;
  static constexpr int kOftenPercent = 16, kSeldomPercent = 4, kGrabbingPercent = 60;
  static constexpr int kFewestEmpties = 6;  // the solver needs no net nearer the end

  bool goes_on(const Position& position) const {
    return count(position.empty()) >= kFewestEmpties && !rules_.outcome(position).is_over();
  }

  bool is_solved(const Position& position) const { return count(position.empty()) <= depth_.solved_empties; }

  Position random_opening() {
    Position position = rules_.start();
    const int plies = kFewestRandomPlies + random_.below(kMostRandomPlies - kFewestRandomPlies + 1);
    while (position.ply < plies && goes_on(position))
      position = rules_.after(position, random_.pick(rules_.legal_moves(position)));
    return position;
  }

  // An estimate is the mean of the last two depths, since one of them flatters each side.
  Choice search(const Position& position) {
    std::vector<int> scores;
    const Request request{.limits = {.depth = is_solved(position) ? kMaxDepth : depth_.depth}};
    const Report report = searcher_.search(rules_, position, request, Control(), [&](const Report& latest) {
      scores.push_back(latest.best().score.centi);
    });
    const bool stands_alone = report.best().score.is_proved() || scores.size() == 1;
    return {report.best().move(), stands_alone ? scores.back() : (scores.back() + scores.end()[-2]) / 2};
  }

  std::optional<Move> stray_move(const Position& position, int score) {
    if (temper_ == Temper::greedy) {
      if (position.turn != greedy_side_ || !random_.chance(kGrabbingPercent)) return std::nullopt;
      const auto discs_left = [&](Move move) { return count(rules_.after(position, move).mover); };
      return std::ranges::min(rules_.legal_moves(position), {}, discs_left);
    }
    const bool is_prone = (score > 0) == (temper_ == Temper::close);
    if (!random_.chance(is_prone ? kOftenPercent : kSeldomPercent)) return std::nullopt;
    return random_.pick(rules_.legal_moves(position));
  }

  train::LabelDepth depth_;
  Random random_;
  ReversiRules rules_;
  Searcher searcher_{kHashMegabytes};
  Temper temper_ = Temper::close;
  Side greedy_side_ = Side::black;
};

}  // namespace

std::vector<train::Sample> play_deep_games(const Weights& weights, const train::LabelDepth& depth, int games,
                                           std::uint64_t seed) {
  DeepGames deep_games(weights, depth, seed);
  std::vector<train::Sample> samples;
  for (int game = 0; game < games; ++game) deep_games.play_game(samples);
  return samples;
}

void blend_with_later_labels(std::span<train::Sample> samples, double lambda) {
  for (std::size_t next = samples.size(); next-- > 1;) {
    train::Sample& sample = samples[next - 1];
    if ((sample.detail & kLeadsToNext) == 0) continue;
    const int later = samples[next].turn == sample.turn ? samples[next].score : -samples[next].score;
    sample.score = static_cast<std::int16_t>(std::lround(std::lerp(sample.score, later, lambda)));
  }
}

}  // namespace cornerstone::reversi

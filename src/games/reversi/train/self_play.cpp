#include "games/reversi/train/self_play.h"

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>

#include "base/random.h"
#include "games/reversi/rules.h"
#include "search/model.h"
#include "search/searcher.h"

namespace cornerstone::reversi {
namespace {

// A search meets mostly positions that follow a bad move, so every game has some. This says who makes them.
enum class Exploration {
  close,     // chiefly the leader
  lopsided,  // chiefly the trailer
  greedy,    // one side, which grabs discs and leaves the other few
};

class SelfPlay {
 public:
  SelfPlay(const Weights& weights, const train::LabelSettings& settings, std::uint64_t seed)
      : settings_(settings), random_(seed) {
    searcher_.set_weights(WeightsChoice(weights));
  }

  void play_game(std::vector<train::Sample>& samples) {
    exploration_ = random_.chance(kPercentGreedy)     ? Exploration::greedy
                   : random_.chance(kPercentLopsided) ? Exploration::lopsided
                                                      : Exploration::close;
    greedy_side_ = random_.chance(50) ? Side::white : Side::black;
    const int random_plies = kFewestRandomPlies + random_.below(kMostRandomPlies - kFewestRandomPlies + 1);
    // A net may learn from quick labels alone, so they also cover the random opening, and some games' ends.
    const int fewest_empties = settings_.is_quick && random_.chance(kPercentPlayedOut) ? 1 : kFewestEmpties;
    const std::size_t first = samples.size();
    Position position = rules_.start();
    while (count(position.empty()) >= fewest_empties && !rules_.outcome(position).is_over()) {
      const bool is_opening = position.ply < random_plies;
      Move move = is_opening ? random_.pick(rules_.legal_moves(position)) : Move::pass();
      if (!rules_.must_pass(position) && (!is_opening || settings_.is_quick))
        move = label_and_choose(position, is_opening ? std::optional(move) : std::nullopt, samples);
      position = rules_.after(position, move);
    }
    if (samples.size() > first) samples.back().detail = 0;
  }

 private:
  static constexpr int kHashMegabytes = 2;
  static constexpr int kFewestRandomPlies = 2, kMostRandomPlies = 12;
  static constexpr int kPercentGreedy = 5, kPercentLopsided = 15, kPercentPlayedOut = 20;
  static constexpr int kOftenPercent = 16, kSeldomPercent = 4, kGrabbingPercent = 60;
  static constexpr int kFewestEmpties = 6;  // the solver needs no net nearer the end

  bool is_solved(const Position& position) const {
    return count(position.empty()) <= settings_.solved_empties;
  }
  bool is_prone_to_err(int score) const { return (score > 0) == (exploration_ == Exploration::close); }

  Move label_and_choose(const Position& position, std::optional<Move> random_move,
                        std::vector<train::Sample>& samples) {
    const Choice best = search(position);
    if (!random_move) random_move = exploring_move(position, best.score);
    const Move move = random_move ? *random_move : shallow_move(best.score).value_or(best.move);
    train::Sample& sample = samples.emplace_back(train::Sample::of(position, best.score));
    if (is_solved(position) || (random_move && move != best.move)) return move;
    sample.detail = kLeadsToNext;
    if (move != best.move)
      sample.more_detail = static_cast<std::uint16_t>(best.score - search(position, {move}).score);
    return move;
  }

  // An estimate is the mean of the last two depths, since one of them flatters each side.
  Choice search(const Position& position, std::vector<Move> only_moves = {}) {
    by_depth_.clear();
    const Request request{.limits = {.depth = is_solved(position) ? kMaxDepth : settings_.depth},
                          .only_moves = std::move(only_moves)};
    const Report report = searcher_.search(rules_, position, request, Control(), [&](const Report& latest) {
      by_depth_.push_back({latest.best().move(), latest.best().score.centi});
    });
    Choice best = by_depth_.back();
    if (!report.best().score.is_proved() && by_depth_.size() > 1)
      best.score = (best.score + by_depth_.end()[-2].score) / 2;
    return best;
  }

  // A search's leaves follow moves that static evaluation chose, often because the net overrates them. A net
  // that has seen only well-chosen moves flatters whoever moved last, and scores swing with the depth's
  // parity.
  std::optional<Move> shallow_move(int score) {
    constexpr std::size_t kDeepestShallow = 2;
    constexpr int kProneShallowPercent = 62, kOtherShallowPercent = 38;
    if (!settings_.is_quick || by_depth_.size() <= kDeepestShallow ||
        !random_.chance(is_prone_to_err(score) ? kProneShallowPercent : kOtherShallowPercent))
      return std::nullopt;
    return by_depth_[random_.below(kDeepestShallow)].move;
  }

  std::optional<Move> exploring_move(const Position& position, int score) {
    if (exploration_ == Exploration::greedy) {
      if (position.turn != greedy_side_ || !random_.chance(kGrabbingPercent)) return std::nullopt;
      const auto discs_left = [&](Move move) { return count(rules_.after(position, move).mover); };
      return std::ranges::min(rules_.legal_moves(position), {}, discs_left);
    }
    if (!random_.chance(is_prone_to_err(score) ? kOftenPercent : kSeldomPercent)) return std::nullopt;
    return random_.pick(rules_.legal_moves(position));
  }

  train::LabelSettings settings_;
  Random random_;
  ReversiRules rules_;
  Searcher searcher_{kHashMegabytes};
  std::vector<Choice> by_depth_;  // of the last search
  Exploration exploration_ = Exploration::close;
  Side greedy_side_ = Side::black;
};

}  // namespace

std::vector<train::Sample> play_games(const Weights& weights, const train::LabelSettings& settings, int games,
                                      std::uint64_t seed) {
  SelfPlay self_play(weights, settings, seed);
  std::vector<train::Sample> samples;
  for (int game = 0; game < games; ++game) self_play.play_game(samples);
  return samples;
}

void blend_with_later_labels(std::span<train::Sample> samples, double lambda) {
  for (std::size_t next = samples.size(); next-- > 1;) {
    train::Sample& sample = samples[next - 1];
    if ((sample.detail & kLeadsToNext) == 0) continue;
    const int later = samples[next].turn == sample.turn ? samples[next].score : -samples[next].score;
    const int regret = static_cast<std::int16_t>(sample.more_detail);
    sample.score = static_cast<std::int16_t>(std::lround(std::lerp(sample.score, later + regret, lambda)));
  }
}

}  // namespace cornerstone::reversi

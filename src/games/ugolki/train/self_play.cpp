#include "games/ugolki/train/self_play.h"

#include <algorithm>
#include <cstdlib>

#include "core/game.h"
#include "games/ugolki/eval/net.h"
#include "games/ugolki/mechanics.h"
#include "games/ugolki/rules.h"
#include "games/ugolki/search/diagonals.h"
#include "games/ugolki/search/race_table.h"
#include "games/ugolki/train/sparring_style.h"

namespace cornerstone::ugolki {
namespace {

constexpr int kLargestLabel = 8 * kOneMove;
constexpr int kWinOnCount = 3 * kOneMove;
constexpr double kTrace =
    0.75;  // how much of a label comes from later in the game, rather than its own search

struct Step {
  Position position;
  int score;              // of the best move
  int regret = 0;         // how much worse the move played is
  bool is_final = false;  // later labels say nothing of this one: it is exact, or the move was random
};

// It ends a blockade, and leaves time for a game that has none.
int move_limit_for(const Layout& layout) {
  constexpr int kFewestMoves = 62, kMovesPerMan = 5;
  return std::max(kFewestMoves, kMovesPerMan * layout.men());
}

// A late start teaches the deadline apart from the armies' progress.
Position start_of(const Rules& rules, Random& random) {
  Position start = rules.start();
  if (random.chance(25)) start.ply = 2 * random.below(14);
  return start;
}

class SelfPlay {
 public:
  SelfPlay(const Layout& layout, std::uint64_t nodes, Searcher& searcher, Random& random)
      : settings_{.layout = &layout, .rule40 = random.chance(90), .move_limit = move_limit_for(layout)},
        rules_(settings_),
        position_(start_of(rules_, random)),
        style_(position_, random),
        nodes_(nodes),
        searcher_(searcher),
        random_(random) {
    RaceTable::of(layout).build();
  }

  void play() {
    constexpr int kMostOpeningPlies = 8;
    for (int plies = random_.below(kMostOpeningPlies) + 1; plies > 0; --plies) {
      position_ = rules_.after(position_, random_move());
    }
    while (!rules_.outcome(position_).is_over()) {
      const std::optional<Move> move = choose();
      if (!move) return;
      position_ = rules_.after(position_, *move);
    }
  }

  // Each search's score is blended with the labels after it.
  void label(std::vector<train::Sample>& samples) const {
    const int deadline_ply = Mechanics(settings_, position_).deadline_ply();
    std::optional<double> later;
    for (auto step = steps_.rbegin(); step != steps_.rend(); ++step) {
      double value = step->score;
      if (later && !step->is_final) value += (nodes_ == 0 ? 1 : kTrace) * (step->regret - *later - value);
      value = std::clamp<double>(value, -kLargestLabel, kLargestLabel);
      later = value;
      const Position& position = step->position;
      samples.push_back(train::Sample::of(position, static_cast<int>(value) - kOneMove * (position.ply % 2),
                                          static_cast<std::uint8_t>(phase_of(position.ply, deadline_ply))));
    }
  }

 private:
  Move random_move() {
    const std::vector<Move> moves = rules_.legal_moves(position_);
    const Move move = random_.pick(moves);
    return squares_gained(position_.turn, move) < 0 ? random_.pick(moves) : move;
  }

  std::optional<int> lead_in_table() const {
    if (!armies_have_passed(position_)) return std::nullopt;
    const RaceTable& table = RaceTable::of(*settings_.layout);
    const int own = table.moves_to_finish(position_, position_.turn);
    const int enemy = table.moves_to_finish(position_, opposite(position_.turn));
    if (std::max(own, enemy) == table.beyond()) return std::nullopt;
    return lead_in_race(position_, own, enemy);
  }

  int worth_of(const Score& score) const {
    if (!score.mate) return score.centi;
    const bool is_on_count = position_.ply / 2 + std::abs(*score.mate) >= *settings_.move_limit - 1;
    return (*score.mate > 0 ? 1 : -1) * (is_on_count ? kWinOnCount : kLargestLabel);
  }

  // Empty once the game has nothing more to teach.
  std::optional<Move> choose() {
    constexpr int kRandomPercent = 4, kRaceEndsPercent = 40, kLinesForStyle = 6;
    const bool has_style = style_.applies(position_);
    const Request request{.level = nodes_ == 0 ? Level::medium : Level::expert,
                          .limits = {.nodes = std::max<std::uint64_t>(nodes_, 1) * (has_style ? 2 : 1)},
                          .lines = has_style ? kLinesForStyle : 1,
                          .seed = random_.next()};
    const std::optional<int> lead = lead_in_table();
    const Report report = searcher_.search(rules_, position_, request);
    const Score best = report.best().score;
    Step& step = steps_.emplace_back(Step{position_, lead.value_or(worth_of(best)), 0, lead.has_value()});
    if (lead ? random_.chance(kRaceEndsPercent) : best.mate.has_value()) return std::nullopt;
    if (nodes_ != 0 && random_.chance(kRandomPercent)) {
      step.is_final = true;
      return random_move();
    }
    const Line& line = *std::ranges::max_element(report.lines, {}, [&](const Line& candidate) {
      return candidate.score.centi + (has_style ? style_.bonus_for(position_, candidate.move()) : 0);
    });
    step.regret = worth_of(best) - worth_of(line.score);
    return line.move();
  }

  Settings settings_;
  UgolkiRules rules_;
  Position position_;
  SparringStyle style_;
  std::uint64_t nodes_;
  Searcher& searcher_;
  Random& random_;
  std::vector<Step> steps_;
};

}  // namespace

void play_game(const Layout& layout, std::uint64_t nodes, Searcher& searcher, Random& random,
               std::vector<train::Sample>& samples) {
  SelfPlay game(layout, nodes, searcher, random);
  game.play();
  game.label(samples);
}

}  // namespace cornerstone::ugolki

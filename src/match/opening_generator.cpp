// Evenness is judged by plain measures of the board, not by the engine's evaluation, so that a seed keeps its
// meaning while the engine changes, and favours neither player.
#include <algorithm>
#include <deque>
#include <unordered_set>

#include "base/error.h"
#include "base/random.h"
#include "match/game_match.h"
#include "match/openings.h"
#include "match/random_opening.h"

namespace cornerstone::match {
namespace {

class OpeningGenerator final : public Openings {
 public:
  OpeningGenerator(const RulesPtr& rules, std::uint64_t seed)
      : rules_(rules), recipe_(rules->kind()->match().openings), random_(seed) {}

  Game for_round(std::int64_t round) override {
    while (std::ssize(origins_) <= round) origins_.push_back(next());
    auto [random, plies] = origins_[static_cast<std::size_t>(round)];
    return random_opening(rules_, plies, random).value();
  }

  std::string description() const override { return "generated"; }

 private:
  // All that it takes to make an opening again.
  struct Origin {
    Random random;
    std::size_t plies;
  };

  Origin next() {
    constexpr int kTriesAtOneLength = 200;
    constexpr std::size_t kMaxPlies = 20;
    for (; recipe_.plies <= kMaxPlies; recipe_.plies += 2) {
      for (int tries = 0; tries < kTriesAtOneLength; ++tries) {
        const Origin origin{random_, recipe_.plies};
        const std::optional<Game> game = random_opening(rules_, recipe_.plies, random_);
        if (!game) continue;
        const std::uint64_t key = symmetric_key(game->position());
        if (given_.contains(key) || !is_even(game->position())) continue;
        given_.insert(key);
        return origin;
      }
    }
    throw Error(ErrorCode::bad_argument,
                "no more openings can be made under these rules; give some with --openings");
  }

  // The side that moves last in a look-ahead is flattered, so two depths are averaged.
  bool is_even(const Position& position) const {
    constexpr int kBeyondAny = 1000;
    const int shallower = lead(position, recipe_.depth - 1, -kBeyondAny, kBeyondAny);
    const int low = -2 * recipe_.max_lead - shallower, high = 2 * recipe_.max_lead - shallower;
    const int deeper = lead(position, recipe_.depth, low - 1, high + 1);
    return deeper >= low && deeper <= high;
  }

  // The mover's lead in merit after `depth` plies, by alpha-beta.
  int lead(const Position& position, int depth, int alpha, int beta) const {
    if (depth == 0)
      return recipe_.merit(position, position.turn) - recipe_.merit(position, opposite(position.turn));
    for (const Move move : rules_->legal_moves(position)) {
      alpha = std::max(alpha, -lead(rules_->after(position, move), depth - 1, -beta, -alpha));
      if (alpha >= beta) break;
    }
    return alpha;
  }

  RulesPtr rules_;
  OpeningRecipe recipe_;
  Random random_;
  std::unordered_set<std::uint64_t> given_;
  std::deque<Origin> origins_;  // by round
};

class StartOnly final : public Openings {
 public:
  explicit StartOnly(RulesPtr rules) : rules_(std::move(rules)) {}

  Game for_round(std::int64_t /*round*/) override { return Game(rules_); }
  std::string description() const override { return "none"; }

 private:
  RulesPtr rules_;
};

}  // namespace

std::unique_ptr<Openings> no_openings(const RulesPtr& rules) { return std::make_unique<StartOnly>(rules); }

std::unique_ptr<Openings> generate_openings(const RulesPtr& rules, std::uint64_t seed) {
  return std::make_unique<OpeningGenerator>(rules, seed);
}

}  // namespace cornerstone::match

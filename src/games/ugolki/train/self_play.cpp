#include "games/ugolki/train/self_play.h"

#include <algorithm>
#include <cstdlib>

#include "games/ugolki/module.h"
#include "games/ugolki/rules.h"
#include "games/ugolki/search/diagonals.h"
#include "games/ugolki/search/race_table.h"
#include "games/ugolki/train/labels.h"
#include "games/ugolki/train/sparring_style.h"
#include "match/game_match.h"
#include "search/scores.h"
#include "search/searcher.h"

namespace cornerstone::ugolki {
namespace {

// What is drawn before a game.
struct Plan {
  Settings settings;
  Position start;
  int random_plies = 0;    // that open it
  int random_percent = 0;  // of the later moves
  std::optional<SparringStyle> style;
  std::optional<int> ply_of_scatter;
};

// The usual rules, with a match's move limit or none.
Plan plain_plan(Settings settings, Random& random) {
  if (random.chance(85)) settings.move_limit = settings_of(*match::default_match_rules(kKind)).move_limit;
  return {.settings = settings,
          .start = UgolkiRules(settings).start(),
          .random_plies = 4 + random.below(7),
          .random_percent = 1};
}

Plan varied_plan(Settings settings, Random& random) {
  // The limits run from well inside a game to well beyond it.
  constexpr int kFewestMovesPerMan = 3, kRangeOfLimits = 64;
  settings.rule40 = settings.overstay == Overstay::count || random.chance(90);
  if (random.chance(75))
    settings.move_limit = kFewestMovesPerMan * settings.layout->men() + random.below(kRangeOfLimits);
  // A late start teaches the deadline apart from the armies' progress.
  Position start = UgolkiRules(settings).start();
  if (random.chance(20)) start.ply = 2 * random.below(14);
  return {.settings = settings,
          .start = start,
          .random_plies = 1 + random.below(10),
          .random_percent = 3,
          .style = SparringStyle(start, random),
          .ply_of_scatter = random.chance(20) ? std::optional(30 + random.below(90)) : std::nullopt};
}

struct Players {
  Request request;
  Searcher learner{1};  // gives every label
  std::optional<Searcher> opponent;
};

class SelfPlay {
 public:
  SelfPlay(const Plan& plan, Players& players, Random& random)
      : plan_(plan),
        rules_(plan.settings),
        mechanics_(plan.settings, *plan.settings.layout),
        table_(RaceTable::of(*plan.settings.layout)),
        position_(plan.start),
        opponents_side_(random.chance(50) ? Side::white : Side::black),
        players_(players),
        random_(random) {}

  void play(std::vector<train::Sample>& samples) {
    for (int ply = 0; ply < plan_.random_plies; ++ply) position_ = rules_.after(position_, random_move());
    while (!rules_.outcome(position_).is_over()) {
      if (position_.ply == plan_.ply_of_scatter && scatter() && !samples.empty())
        samples.back().detail &= kPhaseBits;
      const bool is_drawn = settle_blockade();
      const std::optional<Move> move = score_and_choose(samples.emplace_back(), is_drawn);
      if (!move) break;
      position_ = rules_.after(position_, *move);
    }
    if (!samples.empty()) samples.back().detail &= kPhaseBits;
  }

 private:
  Move random_move() {
    const std::vector<Move> moves = rules_.legal_moves(position_);
    const Move move = random_.pick(moves);
    return squares_gained(position_.turn, move) < 0 ? random_.pick(moves) : move;
  }

  // A deep search finds any corner of the board that the net has never seen, and believes what it says of it.
  bool scatter() {
    Position scattered = position_;
    for (int men = 1 + random_.below(4); men > 0; --men) {
      Bitboard later = scattered.mover;
      for (int skipped = random_.below(count(later)); skipped > 0; --skipped) later &= later - 1;
      const Square to = random_.below(kSquares);
      if (has(scattered.empty() & ~mechanics_.home(position_.turn), to))
        scattered.mover ^= bit(lowest(later)) | bit(to);
    }
    if (scattered == position_ || rules_.outcome(scattered).is_over()) return false;
    position_ = scattered;
    fewest_steps_ = Mechanics::kNever;
    return true;
  }

  // A blockade that holds is drawn, unless there is a limit. Then most of the wait for that is skipped.
  bool settle_blockade() {
    constexpr int kPatience = 20, kPliesBeforeLimit = 24;
    const int steps = steps_left(position_, Side::white) + steps_left(position_, Side::black);
    const bool awaits_deadline = plan_.settings.rule40 && position_.ply < mechanics_.deadline_ply();
    idle_plies_ = steps < fewest_steps_ || awaits_deadline ? 0 : idle_plies_ + 1;
    fewest_steps_ = std::min(steps, fewest_steps_);
    if (idle_plies_ < kPatience) return false;
    if (!plan_.settings.move_limit) return idle_plies_ >= 2 * kPatience;
    position_.ply = std::max(position_.ply, mechanics_.limit_ply() - kPliesBeforeLimit + position_.ply % 2);
    return false;
  }

  std::optional<int> lead_in_table() const {
    if (!armies_have_passed(position_)) return std::nullopt;
    const int own = table_.moves_to_finish(position_, position_.turn);
    const int enemy = table_.moves_to_finish(position_, opposite(position_.turn));
    if (std::max(own, enemy) == table_.beyond() ||
        position_.ply + 2 * std::min(own, enemy) > mechanics_.limit_ply())
      return std::nullopt;
    return lead_in_race(position_, own, enemy);
  }

  // A proof has no margin, so it is given one by the way in which the game ends.
  int margin_of_win(Side winner, int plies) const {
    constexpr int kWinOnCount = 2 * kOneMove, kStepsInMove = 3;
    const int last_ply = position_.ply + plies;
    if (last_ply >= mechanics_.limit_ply()) return kWinOnCount;
    const Side loser = opposite(winner);
    const bool is_at_home = (position_.men(loser) & mechanics_.home(loser)) != 0;
    if (is_at_home && last_ply >= mechanics_.deadline_ply() - 1) return kLargestLabel;
    int moves = table_.moves_to_finish(position_, loser);
    if (moves == table_.beyond()) moves = std::max(moves, steps_left(position_, loser) / kStepsInMove);
    return kOneMove * std::max(1, moves - (plies + 1) / 2);
  }

  int worth_of(const Score& score) const {
    if (!score.mate) return score.centi;
    const int plies = kWin - std::abs(score.centi);
    return score.centi > 0 ? margin_of_win(position_.turn, plies)
                           : -margin_of_win(opposite(position_.turn), plies);
  }

  // Gives no move once the game has nothing more to teach.
  std::optional<Move> score_and_choose(train::Sample& sample, bool is_drawn) {
    constexpr int kRaceEndsPercent = 40, kLinesForStyle = 6;
    const bool has_style = plan_.style && plan_.style->applies(position_);
    Request request = players_.request;
    request.seed = random_.next();
    if (has_style) request.lines = kLinesForStyle;
    const Report report = players_.learner.search(rules_, position_, request);
    const std::optional<int> known = is_drawn ? 0 : lead_in_table();
    sample = sample_of(position_, plan_.settings, known.value_or(worth_of(report.best().score)));
    if (known ? is_drawn || random_.chance(kRaceEndsPercent) : report.best().score.mate.has_value())
      return std::nullopt;

    Move move = report.best().move();
    // What the opponent gives away is part of the position's worth.
    const bool is_opponents = players_.opponent && position_.turn == opponents_side_;
    if (is_opponents) {
      move = players_.opponent->search(rules_, position_, request).best().move();
    } else if (request.level == Level::expert && random_.chance(plan_.random_percent)) {
      move = random_move();
    } else if (has_style) {
      move = std::ranges::max_element(report.lines, {}, [&](const Line& line) {
               return line.score.centi + plan_.style->bonus_for(position_, line.move());
             })->move();
    }
    if (!known)
      sample.detail |= is_opponents || move == report.best().move() ? kLeadsToNext : kLeadsToNext | kExplores;
    return move;
  }

  Plan plan_;
  UgolkiRules rules_;
  Mechanics mechanics_;
  const RaceTable& table_;
  Position position_;
  Side opponents_side_;
  Players& players_;
  Random& random_;
  int fewest_steps_ = Mechanics::kNever;  // that the two armies have had left
  int idle_plies_ = 0;                    // since then
};

}  // namespace

std::vector<train::Sample> play_games(const Settings& usual, const std::optional<Weights>& net,
                                      const train::LabelSettings& settings, int games, std::uint64_t seed) {
  RaceTable::of(*usual.layout).build();
  // The race solver would spend a small budget before it had an answer.
  Players players{.request = {.level = net ? Level::expert : Level::medium,
                              .limits = {.nodes = settings.nodes},
                              .takes_shortcut = false}};
  if (net) players.learner.set_weights(WeightsChoice(*net));
  if (settings.opponent != nullptr)
    players.opponent.emplace(1).set_weights(WeightsChoice(*settings.opponent));
  Random random(seed);
  std::vector<train::Sample> samples;
  for (int game = 0; game < games; ++game) {
    const bool is_plain = settings.opponent != nullptr || random.chance(settings.plain_percent);
    SelfPlay(is_plain ? plain_plan(usual, random) : varied_plan(usual, random), players, random)
        .play(samples);
  }
  return samples;
}

}  // namespace cornerstone::ugolki

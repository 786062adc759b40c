#include "games/ugolki/coach/reasons.h"

#include <algorithm>
#include <cstdlib>

#include "coach/phrases.h"
#include "games/ugolki/coach/facts.h"
#include "games/ugolki/exits.h"

namespace cornerstone::ugolki {
namespace {

using coach::Idea;
using coach::squares_in;
using coach::Variation;
namespace words = coach::phrases;

// Merits.
constexpr Idea kFillsTarget = {"fills_target", "race", 120, words::kFillsTarget};
constexpr Idea kRace = {"race", "race", 90, words::kRunsFaster, Idea::comparison};
constexpr Idea kLeavesHome = {"leaves_home", "home", 80, words::kLeavesHome};
constexpr Idea kHoldsIn = {"holds_in", "wall", 100, words::kHoldsIn, Idea::in_line};
constexpr Idea kWallsIn = {"walls_in", "wall", 75, words::kWallsIn};
constexpr Idea kBlocksTarget = {"blocks_target", "wall", 70, words::kBlocksTarget};
constexpr Idea kSpoilsChain = {"spoils_chain", "enemy", 64, words::kSpoilsChain};
constexpr Idea kLadder = {"ladder", "own", 62, words::kBuildsLadder};
constexpr Idea kPreparesChain = {"prepares_chain", "own", 60, words::kPreparesChain};
constexpr Idea kClearsWay = {"clears_way", "own", 58, words::kClearsWay};
constexpr Idea kLonger = {"longer", "gain", 52, words::kGainsMore, Idea::comparison};
constexpr Idea kStraggler = {"straggler", "rear", 50, words::kBringsUpStraggler};
constexpr Idea kEnemyBridge = {"enemy_bridge", "gain", 42, words::kUsesEnemyBridge};
constexpr Idea kHelpsStraggler = {"helps_straggler", "rear", 41, words::kHelpsStraggler};
constexpr Idea kBlocks = {"blocks", "enemy", 40, words::kSpoilsChain};
constexpr Idea kBridge = {"bridge", "own", 38, words::kBuildsBridge};
constexpr Idea kFarCorner = {"far_corner", "target", 36, words::kFillsFarCorner};
constexpr Idea kExit = {"exit", "home", 34, words::kOpensExit};
constexpr Idea kKeepsJump = {"keeps_jump", "later", 26, words::kKeepsJump, Idea::in_line};
constexpr Idea kRear = {"rear", "rear", 20, words::kMovesRearMan, Idea::comparison};
constexpr Idea kLaterLadder = {"later_ladder", "own", 28, words::kBuildsLaterLadder, Idea::in_line};
constexpr Idea kKeepsRung = {"keeps_rung", "later", 25, words::kKeepsRung, Idea::in_line};
constexpr Idea kEntersTarget = {"enters_target", "target", 10, words::kEntersTarget};
constexpr Idea kGainsLead = {"pace", "later", 3, words::kGainsLead, Idea::later_comparison};

// Flaws.
constexpr Idea kRule40 = {"rule_40", "home", 120, words::kBreaksRule40, Idea::in_line};
constexpr Idea kSlower = {"slower", "race", 90, words::kRunsSlower, Idea::comparison};
constexpr Idea kWalledInLater = {"walled_in", "wall", 78, words::kIsWalledIn, Idea::in_line};
constexpr Idea kOpensWall = {"opens_wall", "wall", 74, words::kOpensWall};
constexpr Idea kGivesChain = {"gives_chain", "enemy", 66, words::kGivesChain};
constexpr Idea kFreesTarget = {"frees_target", "wall", 56, words::kFreesTarget};
constexpr Idea kStrands = {"strands", "rear", 54, words::kStrands};
constexpr Idea kShorter = {"shorter", "gain", 52, words::kGainsLess, Idea::comparison};
constexpr Idea kRetreats = {"retreats", "gain", 53, words::kRetreats};
constexpr Idea kBreaksLadder = {"breaks_ladder", "own", 48, words::kBreaksLadder};
constexpr Idea kGivesJump = {"gives_jump", "enemy", 39, words::kGivesChain};
constexpr Idea kStrays = {"strays", "side", 30, words::kStrays};
constexpr Idea kRunsAhead = {"runs_ahead", "rear", 24, words::kRunsAhead};
constexpr Idea kLosesSquare = {"loses_square", "enemy", 12, words::kLosesSquare, Idea::in_line};
constexpr Idea kLosesLead = {"loses_pace", "later", 3, words::kLosesLead, Idea::later_comparison};

constexpr int kUrgentDeadline = 15;       // moves left under rule 40, this one included
constexpr int kJump = 2, kLongChain = 4;  // squares gained

// Collects the ideas that hold for one move and not for the other.
class Contrast {
 public:
  Contrast(const Variation& own, const Variation& other)
      : own_(own),
        other_(other),
        before_(own.before()),
        layout_(layout_of(own.rules, before_)),
        side_(before_.turn),
        enemy_(opposite(side_)),
        move_(own.move()),
        home_(layout_.home(side_)),
        target_(layout_.target(side_)) {}

  std::vector<coach::Reason> merits() && {
    if (own_.after().waiting == target_ && other_.after().waiting != target_) add(kFillsTarget, {move_.to});
    if (const auto race = races(); race && race->first < race->second)
      add(kRace, {move_.to}, {race->first, other_.move(), race->second});
    if (gain(own_) > gain(other_) && gain(other_) >= 0)
      add(kLonger, {move_.from, move_.to}, {gain(own_), other_.move(), gain(other_)});
    if (enters_target(move_) && !enters_target(other_.move())) add(kEntersTarget, {move_.to});
    if (gain(own_) > 0 && enemy_bridges(other_).empty()) add(kEnemyBridge, enemy_bridges(own_));
    if (steps_to_far_corner(side_, move_.to) == 0 && other_.move().to != move_.to)
      add(kFarCorner, {move_.to});
    add_home_merits();
    add_rear_merits();
    add_follow_up();
    add_later_jumps();
    add_spoiling();
    add_lead(kGainsLead, 1);
    return std::move(reasons_);
  }

  std::vector<coach::Reason> flaws() && {
    if (const auto race = races(); race && race->first > race->second)
      add(kSlower, {move_.to}, {race->first, other_.move(), race->second});
    if (gain(own_) >= 0 && gain(own_) < gain(other_))
      add(kShorter, {move_.from, move_.to}, {gain(own_), other_.move(), gain(other_)});
    if (gain(own_) < 0 && gain(other_) > 0) add(kRetreats, {move_.from, move_.to}, {-gain(own_)});
    if (strays(move_) && !strays(other_.move())) add(kStrays, {move_.to});
    add_home_flaws();
    add_rear_flaws();
    add_chain_flaws();
    add_lost_square();
    add_lead(kLosesLead, -1);
    return std::move(reasons_);
  }

 private:
  // Does nothing if there are no squares. They are the phrase's first value, unless others are given.
  void add(const Idea& idea, const std::vector<Square>& squares, std::vector<coach::Term> terms = {}) {
    if (squares.empty()) return;
    if (terms.empty()) terms.emplace_back(squares);
    reasons_.push_back({&idea, squares, std::move(terms)});
  }

  void add_chain(const Idea& idea, Move chain) {
    add(idea, {chain.from, chain.to}, {std::vector<Square>{chain.from}, std::vector<Square>{chain.to}});
  }

  int gain(const Variation& variation) const { return squares_gained(side_, variation.move()); }
  int steps_from(Square square) const { return steps_to_far_corner(side_, square); }

  std::optional<std::pair<int, int>> races() const {
    const std::optional<int> own = moves_left_in_race(own_.after(), layout_);
    const std::optional<int> other = own ? moves_left_in_race(other_.after(), layout_) : std::nullopt;
    return other ? std::optional(std::pair(*own + 1, *other + 1)) : std::nullopt;
  }

  std::vector<Square> enemy_bridges(const Variation& variation) const {
    std::vector<Square> bridges = jumped_squares(variation.rules, before_, variation.move());
    std::erase_if(bridges, [&](Square square) { return !has(before_.waiting, square); });
    return bridges;
  }

  // Away from the long diagonal, where the bridges are.
  bool strays(Move move) const {
    constexpr int kFar = 4;
    const auto offset = [](Square square) { return std::abs(file_of(square) - rank_of(square)); };
    return offset(move.to) >= kFar && offset(move.to) > offset(move.from) && !has(target_, move.to);
  }

  bool leaves_home(Move move) const { return has(home_, move.from) && !has(home_, move.to); }

  bool enters_target(Move move) const { return !has(target_, move.from) && has(target_, move.to); }

  // The enemy's man at home who has a longer way out in the first position than in the second.
  std::vector<Square> more_shut_in(const Position& tight, const Position& loose) const {
    for (const Square man : SquaresOf(before_.waiting & target_)) {
      const int way = way_out(tight, layout_, enemy_, man);
      if (way > way_out(loose, layout_, enemy_, man) && way > moves_to_leave(man, target_, 0)) return {man};
    }
    return {};
  }

  bool is_enemy_arriving() const { return 2 * count(before_.waiting & home_) >= layout_.men(); }

  // The side's men who are at home when the line ends, on the squares where the player sees them now. One
  // who goes home in the line is named by the square that he goes to.
  std::vector<Square> as_they_stand(const Variation& variation, Side side, Bitboard men = kWholeBoard) const {
    const Bitboard home = layout_.home(side);
    std::vector<Square> squares = squares_in(variation.last_shown().men(side) & home & men);
    for (Square& square : squares) {
      const Square origin = origin_of(square, coach::shown_part(variation.line));
      if (has(home, origin)) square = origin;
    }
    return squares;
  }

  // The squares on which the line leaves the side's men who are at home now.
  Bitboard from_home(Side side) const {
    Bitboard men = 0;
    for (const Square man : SquaresOf(own_.last_shown().men(side)))
      men |= has(layout_.home(side), origin_of(man, coach::shown_part(own_.line))) ? bit(man) : 0;
    return men;
  }

  // Those of the side's men who are proved to miss the deadline in this line, if that loses the game only
  // here.
  std::vector<Square> caught_at_home(Side side, Bitboard among = kWholeBoard) const {
    const auto is_caught = [&](const Position& last) {
      return own_.rules.outcome(last) == Outcome{Ending::rule40, opposite(side)};
    };
    if (!own_.line.score.mate || !is_caught(own_.last_shown()) || is_caught(other_.positions.back()))
      return {};
    std::vector<Square> men = as_they_stand(own_, side, among);
    // Where the men at home are counted, some may stay in both lines.
    if (other_.last_shown().ply >= own_.last_shown().ply &&
        own_.rules.outcome(other_.last_shown()).is_over()) {
      for (const Square man : as_they_stand(other_, side)) std::erase(men, man);
    }
    return men;
  }

  Bitboard walled_in(const Position& position) const {
    Bitboard men = 0;
    for (const Square man : SquaresOf(position.men(side_) & home_))
      men |= way_out(position, layout_, side_, man) >= kWalledIn ? bit(man) : 0;
    return men;
  }

  void add_home_merits() {
    add(kHoldsIn, caught_at_home(enemy_, from_home(enemy_)));
    if (own_.line.score.mate.value_or(0) < 0) return;  // no way out would help
    const int deadline = own_.rules.deadline(before_).value_or(0);
    if (deadline >= 1 && deadline <= kUrgentDeadline && leaves_home(move_) && !leaves_home(other_.move()))
      add(kLeavesHome, {move_.from}, {std::vector<Square>{move_.from}, deadline});
    if (const auto shut_in = more_shut_in(own_.after(), before_);
        shut_in == more_shut_in(own_.after(), other_.after()))
      add(kWallsIn, shut_in);
    if (is_enemy_arriving() && has(home_, move_.to) && !has(home_, move_.from) &&
        !has(home_, other_.move().to))
      add(kBlocksTarget, {move_.to});
    for (const Square man : SquaresOf(before_.mover & home_ & ~bit(move_.from) & ~bit(other_.move().from))) {
      const auto can_leave = [&](const Position& position) {
        return (reach_of(man, position.occupied()) & ~home_) != 0;
      };
      if (can_leave(own_.after()) && !can_leave(before_) && !can_leave(other_.after()))
        return add(kExit, {man});
    }
  }

  void add_home_flaws() {
    add(kRule40, caught_at_home(side_));
    if (const auto freed = more_shut_in(before_, own_.after());
        freed == more_shut_in(other_.after(), own_.after()))
      add(kOpensWall, freed);
    if (is_enemy_arriving() && leaves_home(move_) && !leaves_home(other_.move()))
      add(kFreesTarget, {move_.from});
    if (walled_in(before_) == 0 && walled_in(other_.last_shown()) == 0)
      add(kWalledInLater, as_they_stand(own_, side_, walled_in(own_.last_shown())));
  }

  bool can_jump_on(const Position& position, Square man) const {
    const std::vector<Square> ends = squares_in(reach_of(man, position.occupied()));
    return std::ranges::any_of(
        ends, [&](Square to) { return squares_gained(side_, Move::between(man, to)) >= kJump; });
  }

  void add_rear_merits() {
    const Move other = other_.move();
    const std::optional<Square> last = straggler_in(before_, layout_);
    if (gain(own_) > 0 && steps_from(move_.from) >= steps_from(other.from) + kJump &&
        !has(target_, move_.from)) {
      if (last && steps_from(move_.from) == steps_from(*last)) add(kStraggler, {move_.from});
      add(kRear, {move_.from}, {std::vector<Square>{move_.from}, std::vector<Square>{other.from}});
    }
    if (last && *last != move_.from && *last != other.from && can_jump_on(own_.after(), *last) &&
        !can_jump_on(before_, *last) && !can_jump_on(other_.after(), *last))
      add(kHelpsStraggler, {*last});
  }

  void add_rear_flaws() {
    const std::optional<Square> last = straggler_in(before_, layout_);
    if (last && *last != move_.from && can_jump_on(before_, *last) && !can_jump_on(own_.after(), *last) &&
        (other_.move().from == *last || can_jump_on(other_.after(), *last)))
      add(kStrands, {*last});
    const auto is_alone = [&](const Variation& variation) {
      const Square to = variation.move().to;
      const Bitboard others = variation.after().waiting ^ bit(to);
      return !has(target_, to) && (around(bit(to)) & others) == 0 &&
             std::ranges::all_of(squares_in(others),
                                 [&](Square man) { return steps_from(man) > steps_from(to); });
    };
    if (is_alone(own_) && !is_alone(other_)) add(kRunsAhead, {move_.to});
  }

  // The jump that the move makes possible: the line's next move, or else the longest chain.
  void add_follow_up() {
    const Chain longest = longest_chain(own_.after(), side_);
    for (const std::optional<Move> next :
         {own_.move_at(2), longest.gain >= kLongChain ? std::optional(longest.move) : std::nullopt}) {
      const int gained = next ? squares_gained(side_, *next) : 0;
      if (gained < kJump || !is_open(own_.after(), side_, *next) || is_open(before_, side_, *next) ||
          is_open(other_.after(), side_, *next))
        continue;
      const bool is_rung = std::ranges::count(jumped_squares(own_.rules, own_.after(), *next), move_.to) > 0;
      if (next->from == move_.to) {
        // Two moves prepare nothing if they only bring the man back, or to where the other move takes him.
        const Move both = Move::between(move_.from, next->to);
        if (squares_gained(side_, both) > 0 && both != other_.move()) return add_chain(kPreparesChain, *next);
      } else {
        return add_chain(!is_rung ? kClearsWay : gained >= kLongChain ? kLadder : kBridge, *next);
      }
    }
  }

  static bool is_played_in(const Variation& variation, Move move) {
    return std::ranges::count(coach::shown_part(variation.line), move) > 0;
  }

  // The line's later jumps that the other line does not get.
  void add_later_jumps() {
    for (std::size_t ply = 2; ply < coach::kPliesShown; ply += 2) {
      const std::optional<Move> later = own_.move_at(ply);
      if (!later || squares_gained(side_, *later) < kJump) continue;
      // The player must find the man on the square that is named.
      if (!has(before_.mover, later->from) ||
          origin_of(later->from, std::span(own_.line.moves).first(ply)) != later->from)
        continue;
      if (later == other_.move() && gain(other_) > gain(own_)) return add_chain(kKeepsJump, *later);
      if (is_played_in(other_, *later)) continue;
      const std::vector<Square> rungs = jumped_squares(own_.rules, own_.positions[ply], *later);
      const auto rests_on = [&](Square rung) {
        const auto has_man = [&](const Position& position) { return has(position.men(side_), rung); };
        return std::ranges::count(rungs, rung) > 0 &&
               std::ranges::all_of(std::span(own_.positions).subspan(1, ply), has_man);
      };
      if (rests_on(move_.to) && move_.to != other_.move().to) return add_chain(kLaterLadder, *later);
      if (const Square kept = other_.move().from; rests_on(kept))
        return add(kKeepsRung, {later->from, later->to, kept},
                   {std::vector{+later->from}, std::vector{+later->to}, std::vector{kept}});
    }
  }

  // The opponent goes forward to the square where the other move would have stood in his way.
  void add_lost_square() {
    const Square square = other_.move().to;
    for (std::size_t ply = 1; ply < coach::kPliesShown; ply += 2) {
      const std::optional<Move> reply = own_.move_at(ply);
      if (!reply || has(own_.positions[ply].occupied(), square)) return;
      if (reply->to == square && squares_gained(enemy_, *reply) > 0) return add(kLosesSquare, {square});
    }
  }

  // The squares that each side gains in the same number of moves, if the lead in them differs by a jump.
  void add_lead(const Idea& idea, int sign) {
    const std::size_t plies =
        std::min({own_.line.moves.size(), other_.line.moves.size(), coach::kPliesShown}) / 2 * 2;
    const auto gained = [&](const Variation& variation, Side side) {
      return total_steps_to_far_corner(side, before_.men(side)) -
             total_steps_to_far_corner(side, variation.positions[plies].men(side));
    };
    const int lead = gained(own_, side_) - gained(own_, enemy_),
              others_lead = gained(other_, side_) - gained(other_, enemy_);
    if (plies > 2 && sign * (lead - others_lead) >= kJump)
      add(idea, {move_.from, move_.to},
          {std::abs(lead - others_lead), other_.move(), static_cast<int>(plies / 2)});
  }

  void add_spoiling() {
    const Chain threat = longest_chain(other_.after(), enemy_);
    const auto is_spoilt = [&](Move chain) {
      return is_open(before_, enemy_, chain) && !is_open(own_.after(), enemy_, chain);
    };
    if (threat.gain >= kLongChain && is_spoilt(threat.move) &&
        longest_chain(own_.after(), enemy_).gain <= threat.gain - kJump)
      return add_chain(kSpoilsChain, threat.move);
    if (const auto reply = other_.reply();
        reply && squares_gained(enemy_, *reply) >= kJump && is_spoilt(*reply))
      add_chain(kBlocks, *reply);
  }

  void add_chain_flaws() {
    const auto is_given = [&](Move chain) {
      return !is_open(before_, enemy_, chain) && !is_open(other_.after(), enemy_, chain);
    };
    if (const auto reply = own_.reply(); reply && squares_gained(enemy_, *reply) >= kJump && is_given(*reply))
      add_chain(squares_gained(enemy_, *reply) >= kLongChain ? kGivesChain : kGivesJump, *reply);
    const Chain own = longest_chain(other_.after(), side_);
    if (own.gain >= kLongChain && own.move.from != move_.from && is_open(before_, side_, own.move) &&
        longest_chain(own_.after(), side_).gain <= own.gain - kJump)
      add_chain(kBreaksLadder, own.move);
  }

  const Variation &own_, &other_;
  const Position& before_;
  const Layout& layout_;
  Side side_, enemy_;
  Move move_;
  Bitboard home_, target_;
  std::vector<coach::Reason> reasons_;
};

}  // namespace

std::vector<coach::Reason> merits(const Variation& good, const Variation& worse) {
  return Contrast(good, worse).merits();
}

std::vector<coach::Reason> flaws(const Variation& bad, const Variation& better) {
  return Contrast(bad, better).flaws();
}

}  // namespace cornerstone::ugolki

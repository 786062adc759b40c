#include "games/reversi/coach/reasons.h"

#include <algorithm>

#include "coach/phrases.h"
#include "games/reversi/coach/facts.h"
#include "games/reversi/discs.h"

namespace cornerstone::reversi {
namespace {

using coach::Idea;
using coach::squares_in;
namespace words = coach::phrases;

// Merits.
constexpr Idea kWipeOut = {"wipe_out", "corner", 120, words::kWipesOut, Idea::in_line};
constexpr Idea kCorner = {"corner", "corner", 90, words::kTakesCorner};
constexpr Idea kAssuresCorner = {"assures_corner", "corner", 80, words::kAssuresCorner};
constexpr Idea kSacrifice = {"sacrifice", "corner", 75, words::kSacrificesCorner, Idea::in_line};
constexpr Idea kForcesPass = {"forces_pass", "mobility", 70, words::kForcesPass};
constexpr Idea kWedge = {"wedge", "edge", 65, words::kWedges};
constexpr Idea kWinsCorner = {"wins_corner", "corner", 58, words::kWinsCorner, Idea::in_line};
constexpr Idea kStable = {"stable", "edge", 55, words::kSecures};
constexpr Idea kParity = {"parity", "parity", 52, words::kKeepsParity, Idea::in_line};
constexpr Idea kLastMove = {"last_move", "parity", 36, words::kGetsLastMove, Idea::in_line};
constexpr Idea kMobility = {"mobility", "mobility", 45, words::kCutsMoves, Idea::comparison};
constexpr Idea kTempo = {"tempo", "mobility", 46, words::kGainsTempo};
constexpr Idea kQuiet = {"quiet", "frontier", 48, words::kIsQuiet};
constexpr Idea kDenies = {"denies", "reply", 30, words::kDenies};
constexpr Idea kKeepsMoves = {"keeps_moves", "choice", 25, words::kKeepsMoves, Idea::comparison};
constexpr Idea kCentre = {"centre", "frontier", 22, words::kKeepsToCentre};
constexpr Idea kSpareMove = {"spare_move", "order", 21, words::kKeepsSpareMove, Idea::in_line};
constexpr Idea kSqueezes = {"squeezes", "choice", 4, words::kSqueezes, Idea::later_comparison};
constexpr Idea kKeepsDiscs = {"keeps_discs", "edge", 2, words::kKeepsDiscs, Idea::later_comparison};

// Flaws.
constexpr Idea kWipedOut = {"wiped_out", "corner", 120, words::kIsWipedOut, Idea::in_line};
constexpr Idea kGivesCorner = {"gives_corner", "corner", 90, words::kGivesCorner};
constexpr Idea kXSquare = {"x_square", "square", 85, words::kTakesXSquare};
constexpr Idea kMustPass = {"must_pass", "choice", 62, words::kRunsOutOfMoves};
constexpr Idea kAllowsWedge = {"allows_wedge", "edge", 65, words::kAllowsWedge};
constexpr Idea kLosesCorner = {"loses_corner", "corner", 58, words::kLosesCorner, Idea::in_line};
constexpr Idea kGivesStable = {"gives_stable", "edge", 54, words::kGivesStable};
constexpr Idea kLosesParity = {"loses_parity", "parity", 52, words::kLosesParity, Idea::in_line};
constexpr Idea kUnbalanced = {"unbalanced", "edge", 50, words::kUnbalancesEdge};
constexpr Idea kCSquare = {"c_square", "square", 47, words::kTakesCSquare};
constexpr Idea kOpensMoves = {"opens_moves", "mobility", 44, words::kOpensMoves};
constexpr Idea kGivesMobility = {"gives_mobility", "mobility", 43, words::kLeavesMoves, Idea::comparison};
constexpr Idea kFrontier = {"frontier", "frontier", 42, words::kBuildsWall};
constexpr Idea kQuietReply = {"quiet_reply", "reply", 34, words::kAllowsQuietReply};
constexpr Idea kFewMoves = {"few_moves", "choice", 32, words::kKeepsFewMoves, Idea::comparison};
constexpr Idea kOpensReply = {"opens_reply", "mobility", 28, words::kOpensReply};
constexpr Idea kLosesSquare = {"loses_square", "order", 14, words::kLosesSquare, Idea::in_line};
constexpr Idea kMoreFrontier = {"more_frontier", "frontier", 8, words::kLeavesFrontier, Idea::comparison};
constexpr Idea kSqueezed = {"squeezed", "choice", 4, words::kIsSqueezed, Idea::later_comparison};
constexpr Idea kLosesDiscs = {"loses_discs", "edge", 2, words::kLosesDiscs, Idea::later_comparison};

constexpr Bitboard kCentralSquares = 0x00003c3c3c3c0000;
constexpr int kEmptiesInOpening = 44;
constexpr int kEmptiesWhereMobilityCounts = 10;  // nearer the end, parity and discs count for more
constexpr int kLargestRegion = 6;
constexpr int kClearGap = 2;  // in moves or frontier discs
constexpr int kManyStable = 3;

// Collects the ideas that hold for one move and not for the other.
class Contrast {
 public:
  Contrast(const coach::Variation& own, const coach::Variation& other)
      : own_(own),
        other_(other),
        before_(own.before()),
        empties_(count(before_.empty())),
        plies_(std::min({own.line.moves.size(), other.line.moves.size(), coach::kPliesShown})) {}

  std::vector<coach::Reason> merits() && {
    if (own_.wipes_out(opposite(before_.turn)) && other_.variation.line.score.exact != kSquares)
      add(kWipeOut, bit(own_.square));
    if (own_.replies == 0 && other_.replies != 0 && !is_over_after(own_)) add(kForcesPass, bit(own_.square));
    if (wedged_between(before_, other_.square) == 0) add(kWedge, wedged_between(before_, own_.square));
    if (count(own_.secured) >= count(other_.secured) + kManyStable) add_discs(kStable, own_.secured);
    add_corner_merits();
    add_parity_merits();
    if (empties_ > kEmptiesWhereMobilityCounts) add_mobility_merits();
    if (empties_ > kEmptiesInOpening && !has(kCentralSquares, other_.square))
      add(kCentre, bit(own_.square) & kCentralSquares);
    if (own_.is_played_later(other_.move, true) && !other_.is_played_later(own_.move, true))
      add(kSpareMove, bit(other_.square));
    add_final_discs(kKeepsDiscs, own_, other_);
    return std::move(reasons_);
  }

  std::vector<coach::Reason> flaws() && {
    if (own_.wipes_out(before_.turn) && other_.variation.line.score.exact != -kSquares)
      add(kWipedOut, bit(own_.square));
    if (is_small(own_.region) && count(own_.region) % 2 == 0 && own_.moves_last_in(own_.region) == false &&
        other_.moves_last_in(own_.region) == true)
      add(kLosesParity, own_.region);
    add_corner_flaws();
    add_edge_flaws();
    if (empties_ > kEmptiesWhereMobilityCounts) add_mobility_flaws();
    if (own_.is_played_later(other_.move, false) && !other_.is_played_later(own_.move, false))
      add(kLosesSquare, bit(other_.square));
    add_final_discs(kLosesDiscs, other_, own_);
    return std::move(reasons_);
  }

 private:
  // Does nothing if there are no squares. They are the phrase's first value, unless others are given.
  void add(const Idea& idea, Bitboard squares, std::vector<coach::Term> terms = {}) {
    if (squares == 0) return;
    if (terms.empty()) terms.emplace_back(squares_in(squares));
    reasons_.push_back({&idea, squares_in(squares), std::move(terms)});
  }

  // A long list is cut short, to those on an edge if there are enough.
  void add_discs(const Idea& idea, Bitboard discs, std::vector<coach::Term> terms = {}) {
    constexpr int kNamed = 2;
    std::vector<Square> named = squares_in(count(discs & kEdges) >= kNamed ? discs & kEdges : discs);
    named = {named.front(), named.back()};
    terms.insert(terms.begin(), {count(discs), named});
    add(idea, discs, std::move(terms));
  }

  static Bitboard first_of(Bitboard squares) { return squares & (0 - squares); }
  static bool is_small(Bitboard region) { return count(region) <= kLargestRegion; }
  static bool is_over_after(const Facts& facts) {
    return facts.variation.rules.outcome(facts.variation.after()).is_over();
  }
  static Bitboard new_replies(const Facts& facts) { return facts.replies & ~facts.old_replies; }

  static int corner_balance(const Facts& facts) {
    const Position& later = facts.variation.last_shown();
    return count(facts.corners_taken(true, later)) - count(facts.corners_taken(false, later));
  }

  // A corner that this side takes soon in the move's line, and nowhere in the other's.
  Bitboard corner_only_here(bool by_mover) const {
    return first_of(own_.corners_taken(by_mover, own_.variation.positions[plies_]) &
                    ~other_.corners_taken(by_mover, other_.variation.positions.back()));
  }

  // The discs that the mover ends with in the better line, and the opponent in the worse.
  void add_final_discs(const Idea& idea, const Facts& better, const Facts& worse) {
    if (!better.final_discs || !worse.final_discs || count(*better.final_discs) <= count(*worse.final_discs))
      return;
    const Bitboard kept = *better.final_discs & worse.variation.last_shown().men(opposite(before_.turn));
    Bitboard named = (kept & kEdges) != 0 ? kept & kEdges : kept;
    while (count(named) > kLargestRegion) named &= named - 1;
    add(idea, named, {squares_in(named), other_.move});
  }

  // Both sides' moves after two moves each, if the lead in them differs by so much from the other line's.
  void add_later_mobility(const Idea& idea, int sign) {
    constexpr std::size_t kPlies = 4;
    if (plies_ < kPlies) return;
    const auto mobilities = [](const Facts& facts) {
      const Position& later = facts.variation.positions[kPlies];
      return std::pair(playable_squares(later.mover, later.waiting),
                       playable_squares(later.waiting, later.mover));
    };
    const auto [own, enemy] = mobilities(own_);
    const auto [others_own, others_enemy] = mobilities(other_);
    if (sign * (count(own) - count(enemy) - count(others_own) + count(others_enemy)) >= kClearGap)
      add(idea, own | enemy, {count(own), count(enemy), other_.move, count(others_own), count(others_enemy)});
  }

  void add_corner_merits() {
    if (has(kCorners, other_.square)) return;
    add(kCorner, bit(own_.square) & kCorners);
    const Bitboard open_already = playable_squares(before_.mover, before_.waiting);
    if (corners_assured(other_.variation.after()) == 0)
      add(kAssuresCorner, first_of(corners_assured(own_.variation.after()) & ~open_already));
    if ((other_.replies & kCorners) == 0 && empties_ > kEmptiesWhereMobilityCounts)
      add(kSacrifice, first_of(new_replies(own_) & kCorners));
    if (corner_balance(own_) > corner_balance(other_)) add(kWinsCorner, corner_only_here(true));
  }

  void add_parity_merits() {
    const bool is_odd = is_small(own_.region) && count(own_.region) % 2 == 1;
    if (is_odd && count(other_.region) % 2 == 0 && own_.moves_last_in(own_.region) == true &&
        other_.moves_last_in(own_.region) != true)
      add(kParity, own_.region);
    if (own_.final_discs && own_.moves_last_in(before_.empty()) == true &&
        other_.moves_last_in(before_.empty()) == false)
      add(kLastMove, bit(own_.variation.line.moves.back().to));
  }

  void add_mobility_merits() {
    if (count(own_.replies) + kClearGap <= count(other_.replies))
      add(kMobility, own_.replies, {count(own_.replies), other_.move, count(other_.replies)});
    if (own_.replies != 0 && new_replies(own_) == 0 && new_replies(other_) != 0)
      add(kTempo, bit(own_.square));
    if (is_quiet(before_, own_.square) && !is_quiet(before_, other_.square) &&
        count(own_.flips) <= kLargestRegion)
      add(kQuiet, own_.flips);
    add_later_mobility(kSqueezes, 1);
    if (other_.reply) add(kDenies, bit(other_.reply->to) & own_.old_replies & ~own_.replies);
    if (own_.reply && other_.reply && count(own_.next_moves) >= count(other_.next_moves) + kClearGap)
      add(kKeepsMoves, own_.next_moves,
          {count(own_.next_moves), *own_.reply, other_.move, count(other_.next_moves)});
  }

  void add_corner_flaws() {
    const Bitboard given = own_.replies & kCorners & ~other_.replies;
    if (count(own_.replies & kCorners) > count(other_.replies & kCorners))
      add(kGivesCorner, own_.reply && has(given, own_.reply->to) ? bit(own_.reply->to) : first_of(given));
    const Bitboard corner = empty_corner_by(before_, own_.square);
    const bool is_x_square = !has(kEdges, own_.square);
    const bool other_is_as_near =
        empty_corner_by(before_, other_.square) != 0 && !(is_x_square && has(kEdges, other_.square));
    if (corner != 0 && !other_is_as_near)
      add(is_x_square ? kXSquare : kCSquare, corner | bit(own_.square), {squares_in(corner), own_.move});
    if (corner_balance(own_) < corner_balance(other_)) add(kLosesCorner, corner_only_here(false));
  }

  void add_edge_flaws() {
    const auto unbalanced_after = [](const Facts& facts) {
      return unbalanced_edges(facts.variation.after().waiting, facts.variation.after().empty());
    };
    add(kUnbalanced, unbalanced_after(own_) & ~unbalanced_after(other_) &
                         ~unbalanced_edges(before_.mover, before_.empty()));
    if (!own_.reply) return;
    const Square reply = own_.reply->to;
    const Bitboard wedge = wedged_between(own_.variation.after(), reply);
    if (wedge != 0 && !(has(other_.replies, reply) && wedged_between(other_.variation.after(), reply) != 0))
      add(kAllowsWedge, wedge | bit(reply), {squares_in(wedge), *own_.reply});
    if (count(own_.secured_by_reply) >= count(other_.secured_by_reply) + kManyStable && other_.reply)
      add_discs(kGivesStable, own_.secured_by_reply, {*own_.reply});
  }

  void add_mobility_flaws() {
    const bool leaves_more = count(own_.replies) >= count(other_.replies) + kClearGap;
    if (leaves_more)
      add(kGivesMobility, own_.replies, {count(own_.replies), other_.move, count(other_.replies)});
    const Bitboard opened = new_replies(own_) & ~other_.replies;
    if (count(own_.replies) > count(other_.replies) && count(opened) >= kClearGap && is_small(opened))
      add(kOpensMoves, opened);
    const Bitboard exposed = own_.flips & own_.frontier;
    if (count(own_.frontier) >= count(other_.frontier) + kClearGap && count(exposed) >= kClearGap &&
        is_small(exposed))
      add(kFrontier, exposed);
    if (count(own_.frontier) >= count(other_.frontier) + kClearGap)
      add(kMoreFrontier, own_.frontier, {count(own_.frontier), other_.move, count(other_.frontier)});
    add_later_mobility(kSqueezed, -1);
    if (!own_.reply) return;
    const Bitboard reply = bit(own_.reply->to);
    add(kOpensReply, reply & opened);
    if (!other_.reply) return;
    if (own_.is_reply_quiet && !other_.is_reply_quiet &&
        !(has(other_.replies, own_.reply->to) && is_quiet(other_.variation.after(), own_.reply->to)))
      add(kQuietReply, reply);
    if (own_.variation.rules.must_pass(own_.variation.positions[2]) && other_.next_moves != 0)
      add(kMustPass, reply);
    if (count(own_.next_moves) + kClearGap <= count(other_.next_moves))
      add(kFewMoves, own_.next_moves,
          {count(own_.next_moves), *own_.reply, other_.move, count(other_.next_moves)});
  }

  Facts own_, other_;
  const Position& before_;
  int empties_;
  std::size_t plies_;  // that both lines have, and that are shown
  std::vector<coach::Reason> reasons_;
};

}  // namespace

std::vector<coach::Reason> merits(const coach::Variation& good, const coach::Variation& worse) {
  return Contrast(good, worse).merits();
}

std::vector<coach::Reason> flaws(const coach::Variation& bad, const coach::Variation& better) {
  return Contrast(bad, better).flaws();
}

}  // namespace cornerstone::reversi

// What Ugolki's ideas claim.
#pragma once

#include "coach/plain_claims.h"
#include "support/races.h"

namespace cornerstone::test::ugolki_claims {

inline int progress(Side side, int square) {
  return side == Side::white ? square % 8 + square / 8 : 14 - square % 8 - square / 8;
}
inline int gain(Side side, Move move) {
  return move.is_pass() ? 0 : progress(side, move.to) - progress(side, move.from);
}
inline int gain(const PlainLine& line) { return gain(line.side, line.moves[0]); }

inline bool is_home(const Claim& c, bool is_mover, int square) {
  return oracle::is_home(ugolki::settings_of(c.rules), c.own.side_at(is_mover), count(c.before.mover),
                         square);
}
inline bool leaves_home(const Claim& c, const PlainLine& line) {
  return is_home(c, true, line.moves[0].from) && !is_home(c, true, line.moves[0].to);
}
inline bool enters(const Claim& c, const PlainLine& line, bool is_mover) {
  return !is_home(c, is_mover, line.moves[0].from) && is_home(c, is_mover, line.moves[0].to);
}

inline bool is_open(const PlainLine& line, std::size_t ply, bool is_mover, Move move) {
  return line.holds(ply, is_mover, move.from) &&
         oracle::ugolki_ends(line.boards[ply], move.from).contains(move.to);
}

// The jump is that side's after this move, and neither before it nor after the other.
inline bool is_made(const Claim& c, bool is_mover) {
  return gain(c.own.side_at(is_mover), c.chain()) >= 2 && is_open(c.own, 1, is_mover, c.chain()) &&
         !is_open(c.own, 0, is_mover, c.chain()) && !is_open(c.other, 1, is_mover, c.chain());
}

inline bool is_spoilt(const Claim& c, bool is_mover) {
  return gain(c.own.side_at(is_mover), c.chain()) >= 2 && !is_open(c.own, 1, is_mover, c.chain()) &&
         is_open(c.own, 0, is_mover, c.chain()) && is_open(c.other, 1, is_mover, c.chain());
}

inline bool passes_over(const Claim& c, const PlainLine& line, std::size_t ply, Move move, int rung) {
  Position position = c.before;
  for (std::size_t i = 0; i < ply; ++i) position = c.rules.after(position, line.moves[i]);
  const std::vector<Square> path = c.rules.path(position, move);
  return !line.is_empty(ply, rung) && std::adjacent_find(path.begin(), path.end(), [&](int a, int b) {
                                        return a + b == 2 * rung;
                                      }) != path.end();
}

// Where the man who stands on this square now stands at the end of the line.
inline int destination(const PlainLine& line, int man) {
  for (const Move move : line.moves) man = !move.is_pass() && move.from == man ? move.to : man;
  return man;
}

// The reverse.
inline int origin(const PlainLine& line, int man) {
  for (auto move = line.moves.rbegin(); move != line.moves.rend(); ++move)
    man = !move->is_pass() && move->to == man ? move->from : man;
  return man;
}

inline bool is_later_rung(const Claim& c, int rung) {
  if (!c.own.holds(0, true, c.square())) return false;
  for (std::size_t ply = 2; ply < c.own.end() && c.own.holds(ply, true, rung); ply += 2) {
    if (c.own.moves[ply] == c.chain() && passes_over(c, c.own, ply, c.chain(), rung)) return true;
  }
  return false;
}

// With only the other side's men on the board. Eight stands for never.
inline int way_out(const Claim& c, const PlainLine& line, std::size_t ply, bool is_mover, int man) {
  oracle::Cells cells = line.boards.at(ply);
  std::ranges::replace(cells, oracle::letter(line.side_at(is_mover)), '.');
  Squares reached = {man};
  int moves = 0;
  for (; moves < 8 && std::ranges::all_of(reached, [&](int s) { return is_home(c, is_mover, s); }); ++moves) {
    for (const int from : Squares(reached)) reached.merge(oracle::ugolki_ends(cells, from));
  }
  return moves;
}

inline bool has_end(const PlainLine& line, std::size_t ply, int man,
                    const std::function<bool(int)>& is_wanted) {
  return std::ranges::any_of(oracle::ugolki_ends(line.boards[ply], man), is_wanted);
}
inline bool can_jump(const PlainLine& line, std::size_t ply, int man) {
  return has_end(line, ply, man, [&](int to) { return gain(line.side, Move::between(man, to)) >= 2; });
}

inline bool is_last(const Claim& c, int man) {
  return c.own.holds(0, true, man) && c.own
                                          .where([&](int s) {
                                            return c.own.holds(0, true, s) &&
                                                   progress(c.own.side, s) < progress(c.own.side, man);
                                          })
                                          .empty();
}

inline bool counts_races(const Claim& c) {
  const auto moves_of = [&](const PlainLine& line) {
    const Bitboard target = ugolki::layout_of(c.rules, c.before).target(line.side);
    return 1 + plain_distance(c.rules.after(c.before, line.moves[0]).waiting, target);
  };
  // The plain search is too slow for longer races.
  return std::max(c.number(0), c.number(2)) > 6 ||
         (c.number(0) == moves_of(c.own) && c.number(2) == moves_of(c.other));
}

inline int lead_gained(const Claim& c) {
  int lead = 0;
  for (int ply = 0; ply < 2 * c.number(2); ++ply) {
    const Side side = c.own.side_at(ply % 2 == 0);
    lead += (gain(side, c.own.moves.at(ply)) - gain(side, c.other.moves.at(ply))) * (ply % 2 == 0 ? 1 : -1);
  }
  return lead;
}

// A man who goes home in the line is named by the square that he goes to.
inline bool goes_home_to(const Claim& c, int s) {
  return c.own.holds(c.own.end(), true, s) && !is_home(c, true, origin(c.own, s));
}

inline bool is_caught_at_home(const Claim& c, bool is_mover) {
  const int moves_made = (c.before.ply + static_cast<int>(c.own.end()) + 1) / 2;
  return moves_made == ugolki::settings_of(c.rules).deadline && c.all([&](int s) {
    const bool stays = c.own.holds(0, is_mover, s) && is_home(c, is_mover, destination(c.own, s));
    return is_home(c, is_mover, s) && (stays || (is_mover && goes_home_to(c, s)));
  });
}

inline int offset(int square) { return std::abs(square % 8 - square / 8); }
inline bool counts_gains(const Claim& c) {
  return c.number(0) == gain(c.own) && c.number(2) == gain(c.other);
}

inline const Checks kChecks = {
    {"fills_target",
     [](const Claim& c) {
       return c.own.where([&](int s) { return is_home(c, false, s) && !c.own.holds(1, true, s); }).empty();
     }},
    {"enters_target", [](const Claim& c) { return enters(c, c.own, false) && !enters(c, c.other, false); }},
    {"far_corner",
     [](const Claim& c) {
       return progress(c.own.side, c.own.moves[0].to) == 14 && c.other.moves[0].to != c.square();
     }},
    {"race", [](const Claim& c) { return counts_races(c) && c.number(0) < c.number(2); }},
    {"slower", [](const Claim& c) { return counts_races(c) && c.number(0) > c.number(2); }},
    {"longer", [](const Claim& c) { return counts_gains(c) && c.number(0) > c.number(2); }},
    {"shorter", [](const Claim& c) { return counts_gains(c) && c.number(0) < c.number(2); }},
    {"retreats",
     [](const Claim& c) { return c.number(0) == -gain(c.own) && gain(c.own) < 0 && gain(c.other) > 0; }},
    {"pace", [](const Claim& c) { return lead_gained(c) == c.number(0); }},
    {"loses_pace", [](const Claim& c) { return lead_gained(c) == -c.number(0); }},
    {"leaves_home",
     [](const Claim& c) {
       return leaves_home(c, c.own) && !leaves_home(c, c.other) &&
              c.number(1) == ugolki::settings_of(c.rules).deadline - c.before.ply / 2;
     }},
    {"frees_target", [](const Claim& c) { return leaves_home(c, c.own) && !leaves_home(c, c.other); }},
    {"blocks_target", [](const Claim& c) { return enters(c, c.own, true) && !enters(c, c.other, true); }},
    {"exit",
     [](const Claim& c) {
       const auto is_out = [&](int s) { return !is_home(c, true, s); };
       return is_home(c, true, c.square()) && has_end(c.own, 1, c.square(), is_out) &&
              !has_end(c.other, 1, c.square(), is_out);
     }},
    {"rule_40", [](const Claim& c) { return is_caught_at_home(c, true); }},
    {"holds_in", [](const Claim& c) { return is_caught_at_home(c, false); }},
    {"walls_in",
     [](const Claim& c) {
       return way_out(c, c.own, 1, false, c.square()) >
              std::max(way_out(c, c.own, 0, false, c.square()), way_out(c, c.other, 1, false, c.square()));
     }},
    {"opens_wall",
     [](const Claim& c) {
       return way_out(c, c.own, 1, false, c.square()) <
              std::min(way_out(c, c.own, 0, false, c.square()), way_out(c, c.other, 1, false, c.square()));
     }},
    {"walled_in",
     [](const Claim& c) {
       return c.all([&](int s) {
         const auto is_walled = [&](int end) { return way_out(c, c.own, c.own.end(), true, end) == 8; };
         return (c.own.holds(0, true, s) && is_walled(destination(c.own, s))) ||
                (goes_home_to(c, s) && is_walled(s));
       });
     }},
    {"ladder",
     [](const Claim& c) {
       return is_made(c, true) && passes_over(c, c.own, 1, c.chain(), c.own.moves[0].to) &&
              gain(c.own.side, c.chain()) >= 4;
     }},
    {"bridge",
     [](const Claim& c) {
       return is_made(c, true) && passes_over(c, c.own, 1, c.chain(), c.own.moves[0].to);
     }},
    {"prepares_chain", [](const Claim& c) { return is_made(c, true) && c.square() == c.own.moves[0].to; }},
    {"clears_way",
     [](const Claim& c) {
       return is_made(c, true) && !passes_over(c, c.own, 1, c.chain(), c.own.moves[0].to);
     }},
    {"later_ladder",
     [](const Claim& c) { return is_later_rung(c, c.own.moves[0].to) && !c.other.ply_of(true, c.chain()); }},
    {"keeps_rung",
     [](const Claim& c) { return c.square(2) == c.other.moves[0].from && is_later_rung(c, c.square(2)); }},
    {"keeps_jump",
     [](const Claim& c) { return c.chain() == c.other.moves[0] && c.own.ply_of(true, c.chain()); }},
    {"breaks_ladder", [](const Claim& c) { return is_spoilt(c, true); }},
    {"spoils_chain", [](const Claim& c) { return is_spoilt(c, false); }},
    {"blocks", [](const Claim& c) { return is_spoilt(c, false) && c.other.moves.at(1) == c.chain(); }},
    {"gives_chain", [](const Claim& c) { return is_made(c, false) && c.own.moves.at(1) == c.chain(); }},
    {"gives_jump", [](const Claim& c) { return is_made(c, false) && c.own.moves.at(1) == c.chain(); }},
    {"enemy_bridge",
     [](const Claim& c) {
       return c.all(
           [&](int s) { return c.own.holds(0, false, s) && passes_over(c, c.own, 0, c.own.moves[0], s); });
     }},
    {"straggler",
     [](const Claim& c) {
       return c.square() == c.own.moves[0].from && is_last(c, c.square()) && gain(c.own) > 0 &&
              !is_last(c, c.other.moves[0].from);
     }},
    {"helps_straggler",
     [](const Claim& c) {
       return is_last(c, c.square()) && can_jump(c.own, 1, c.square()) && !can_jump(c.other, 1, c.square());
     }},
    {"strands",
     [](const Claim& c) {
       return is_last(c, c.square()) && can_jump(c.own, 0, c.square()) && !can_jump(c.own, 1, c.square());
     }},
    {"rear",
     [](const Claim& c) {
       return progress(c.own.side, c.own.moves[0].from) < progress(c.own.side, c.other.moves[0].from);
     }},
    {"strays",
     [](const Claim& c) {
       return offset(c.square()) >= 4 && offset(c.square()) > offset(c.own.moves[0].from);
     }},
    {"loses_square",
     [](const Claim& c) {
       std::size_t ply = 0;
       while (ply < c.own.end() && c.own.moves[ply].to != c.square()) ++ply;
       return c.square() == c.other.moves[0].to && ply % 2 == 1 &&
              gain(c.own.side_at(false), c.own.moves.at(ply)) > 0;
     }},
    {"runs_ahead",
     [](const Claim& c) {
       return c.own
           .where([&](int s) {
             return c.own.holds(1, true, s) && (steps_between(s, c.square()) == 1 ||
                                                progress(c.own.side, s) > progress(c.own.side, c.square()));
           })
           .empty();
     }},
};

}  // namespace cornerstone::test::ugolki_claims

// What Reversi's ideas claim.
#pragma once

#include "coach/plain_claims.h"

namespace cornerstone::test::reversi_claims {

inline Squares moves_at(const PlainLine& line, std::size_t ply, bool is_mover) {
  Squares squares;
  for (const auto& move : oracle::reversi_moves(line.boards.at(ply), line.side_at(is_mover)))
    squares.insert(*parse_square(move.first));
  return squares;
}

inline Squares replies(const PlainLine& line) { return moves_at(line, 1, false); }
inline int size(const Squares& squares) { return static_cast<int>(squares.size()); }
inline int square_of(const PlainLine& line, std::size_t ply = 0) { return line.moves.at(ply).to; }
inline bool is_on_rim(int index) { return index == 0 || index == 7; }
inline bool is_corner(int square) { return is_on_rim(square % 8) && is_on_rim(square / 8); }
inline bool is_on_edge(int square) { return is_on_rim(square % 8) || is_on_rim(square / 8); }

inline Squares flips(const PlainLine& line, std::size_t ply) {
  return line.where(
      [&](int s) { return !line.is_empty(ply, s) && line.boards[ply][s] != line.boards.at(ply + 1)[s]; });
}

inline bool is_frontier(const PlainLine& line, std::size_t ply, int square) {
  return !line.where([&](int s) { return steps_between(s, square) == 1 && line.is_empty(ply, s); }).empty();
}

inline int frontier(const PlainLine& line) {
  return size(line.where([&](int s) { return line.holds(1, true, s) && is_frontier(line, 1, s); }));
}

inline bool is_quiet(const PlainLine& line, std::size_t ply) {
  return std::ranges::none_of(flips(line, ply), [&](int s) { return is_frontier(line, ply + 1, s); });
}

inline bool has_new_reply(const PlainLine& line) {
  return !std::ranges::includes(moves_at(line, 0, false), replies(line));
}

// Nothing in the rest of the line turns the disc.
inline bool lasts(const PlainLine& line, std::size_t from, bool is_mover, int square) {
  for (std::size_t ply = from; ply <= line.end(); ++ply) {
    if (!line.holds(ply, is_mover, square)) return false;
  }
  return true;
}

// The squares are empty, touch no other empty square, and the line's last move among them is that side's.
inline bool moves_last_in_region(const Claim& c, bool is_mover) {
  const Squares region = c.squares();
  const Squares touched = c.own.where([&](int s) {
    return c.own.is_empty(0, s) &&
           std::ranges::any_of(region, [&](int t) { return steps_between(s, t) <= 1; });
  });
  std::size_t last = c.own.end() - 1;
  while (!region.contains(square_of(c.own, last))) --last;
  return touched == region && c.all([&](int s) { return !c.own.is_empty(last + 1, s); }) &&
         (last % 2 == 0) == is_mover;
}

inline bool is_wedge(const PlainLine& line, std::size_t ply, Squares between) {
  const int square = square_of(line, ply);
  between.erase(square);
  return between.size() == 2 && *between.begin() + *between.rbegin() == 2 * square &&
         std::ranges::all_of(between, [&](int s) {
           return is_on_edge(s) && is_on_edge(square) && steps_between(s, square) == 1 &&
                  line.holds(ply, ply % 2 == 1, s);
         });
}

inline bool takes_corner_later(const Claim& c, bool is_mover) {
  return is_corner(c.square()) && c.own.ply_of(is_mover, Move::at(c.square())) &&
         !c.other.holds(c.other.end(), is_mover, c.square());
}

inline bool is_beside_empty_corner(const Claim& c) {
  Squares corner = c.squares();
  return corner.erase(square_of(c.own)) == 1 && is_corner(*corner.begin()) &&
         c.own.is_empty(1, *corner.begin()) && steps_between(*corner.begin(), square_of(c.own)) == 1;
}

inline bool counts_replies(const Claim& c) {
  return c.number(0) == size(replies(c.own)) && c.number(2) == size(replies(c.other));
}
inline bool counts_choices(const Claim& c) {
  return c.number(0) == size(moves_at(c.own, 2, true)) && c.number(3) == size(moves_at(c.other, 2, true));
}

// Zero if the numbers are wrong.
inline int later_lead(const Claim& c) {
  const bool is_right =
      c.number(0) == size(moves_at(c.own, 4, true)) && c.number(1) == size(moves_at(c.own, 4, false)) &&
      c.number(3) == size(moves_at(c.other, 4, true)) && c.number(4) == size(moves_at(c.other, 4, false));
  return is_right ? c.number(0) - c.number(1) - c.number(3) + c.number(4) : 0;
}

inline bool ends_with_discs(const Claim& c, const PlainLine& better, const PlainLine& worse) {
  return moves_at(worse, worse.end(), true).empty() && c.all([&](int s) {
    return better.holds(better.end(), true, s) && worse.holds(worse.end(), false, s);
  });
}

inline bool is_assured(const Claim& c) {
  auto boards = oracle::reversi_moves(c.own.boards[1], opposite(c.own.side));
  if (boards.empty()) boards["pass"] = c.own.boards[1];
  return std::ranges::all_of(boards, [&](const auto& reply) {
    return oracle::reversi_moves(reply.second, c.own.side).contains(square_name(c.square()));
  });
}

inline bool is_wiped_out(const PlainLine& line, bool is_mover) {
  return line.where([&](int s) { return line.holds(line.end(), is_mover, s); }).empty();
}

inline bool is_new_reply(const Claim& c, int s) {
  return replies(c.own).contains(s) && !replies(c.other).contains(s) &&
         !moves_at(c.own, 0, false).contains(s);
}

inline bool is_central(int s) { return std::abs(2 * (s % 8) - 7) < 4 && std::abs(2 * (s / 8) - 7) < 4; }

inline const Checks kChecks = {
    {"wipe_out", [](const Claim& c) { return is_wiped_out(c.own, false); }},
    {"wiped_out", [](const Claim& c) { return is_wiped_out(c.own, true); }},
    {"corner",
     [](const Claim& c) {
       return is_corner(c.square()) && c.square() == square_of(c.own) && !is_corner(square_of(c.other));
     }},
    {"assures_corner",
     [](const Claim& c) {
       return is_corner(c.square()) && is_assured(c) && !moves_at(c.own, 0, true).contains(c.square());
     }},
    {"sacrifice", [](const Claim& c) { return is_corner(c.square()) && is_new_reply(c, c.square()); }},
    {"gives_corner",
     [](const Claim& c) {
       return is_corner(c.square()) && replies(c.own).contains(c.square()) &&
              !replies(c.other).contains(c.square());
     }},
    {"wins_corner", [](const Claim& c) { return takes_corner_later(c, true); }},
    {"loses_corner", [](const Claim& c) { return takes_corner_later(c, false); }},
    {"x_square", [](const Claim& c) { return is_beside_empty_corner(c) && !is_on_edge(square_of(c.own)); }},
    {"c_square", [](const Claim& c) { return is_beside_empty_corner(c) && is_on_edge(square_of(c.own)); }},
    {"forces_pass", [](const Claim& c) { return replies(c.own).empty() && !replies(c.other).empty(); }},
    {"must_pass",
     [](const Claim& c) {
       return moves_at(c.own, 2, true).empty() && !moves_at(c.own, 2, false).empty() &&
              !moves_at(c.other, 2, true).empty();
     }},
    {"wedge", [](const Claim& c) { return is_wedge(c.own, 0, c.squares()); }},
    {"allows_wedge", [](const Claim& c) { return is_wedge(c.own, 1, c.squares()); }},
    {"unbalanced",
     [](const Claim& c) {
       return size(c.squares()) % 5 == 0 &&
              c.all([&](int s) { return is_on_edge(s) && !is_corner(s) && c.own.holds(1, true, s); }) &&
              !c.all([&](int s) { return c.other.holds(1, true, s); });
     }},
    {"stable",
     [](const Claim& c) {
       return c.number(0) == size(c.squares()) && c.all([&](int s) { return lasts(c.own, 1, true, s); });
     }},
    {"gives_stable",
     [](const Claim& c) {
       return c.number(0) == size(c.squares()) && c.all([&](int s) { return lasts(c.own, 2, false, s); });
     }},
    {"parity", [](const Claim& c) { return size(c.squares()) % 2 == 1 && moves_last_in_region(c, true); }},
    {"loses_parity",
     [](const Claim& c) { return size(c.squares()) % 2 == 0 && moves_last_in_region(c, false); }},
    {"last_move",
     [](const Claim& c) {
       return c.own.end() % 2 == 1 && c.other.end() % 2 == 0 &&
              c.square() == square_of(c.own, c.own.end() - 1);
     }},
    {"keeps_discs", [](const Claim& c) { return ends_with_discs(c, c.own, c.other); }},
    {"loses_discs", [](const Claim& c) { return ends_with_discs(c, c.other, c.own); }},
    {"mobility", [](const Claim& c) { return counts_replies(c) && c.number(0) < c.number(2); }},
    {"gives_mobility", [](const Claim& c) { return counts_replies(c) && c.number(0) > c.number(2); }},
    {"keeps_moves", [](const Claim& c) { return counts_choices(c) && c.number(0) > c.number(3); }},
    {"few_moves", [](const Claim& c) { return counts_choices(c) && c.number(0) < c.number(3); }},
    {"squeezes", [](const Claim& c) { return later_lead(c) > 0; }},
    {"squeezed", [](const Claim& c) { return later_lead(c) < 0; }},
    {"tempo", [](const Claim& c) { return !has_new_reply(c.own) && has_new_reply(c.other); }},
    {"quiet",
     [](const Claim& c) {
       return c.squares() == flips(c.own, 0) && is_quiet(c.own, 0) && !is_quiet(c.other, 0);
     }},
    {"quiet_reply",
     [](const Claim& c) {
       return c.square() == square_of(c.own, 1) && is_quiet(c.own, 1) && !is_quiet(c.other, 1);
     }},
    {"denies",
     [](const Claim& c) {
       return c.square() == square_of(c.other, 1) && moves_at(c.own, 0, false).contains(c.square()) &&
              !replies(c.own).contains(c.square());
     }},
    {"opens_moves", [](const Claim& c) { return c.all([&](int s) { return is_new_reply(c, s); }); }},
    {"opens_reply",
     [](const Claim& c) { return c.square() == square_of(c.own, 1) && is_new_reply(c, c.square()); }},
    {"frontier",
     [](const Claim& c) {
       return frontier(c.own) > frontier(c.other) &&
              c.all([&](int s) { return flips(c.own, 0).contains(s) && is_frontier(c.own, 1, s); });
     }},
    {"more_frontier",
     [](const Claim& c) {
       return c.number(0) == frontier(c.own) && c.number(2) == frontier(c.other) && c.number(0) > c.number(2);
     }},
    {"centre",
     [](const Claim& c) { return is_central(square_of(c.own)) && !is_central(square_of(c.other)); }},
    {"spare_move",
     [](const Claim& c) { return c.square() == square_of(c.other) && c.own.ply_of(true, c.other.moves[0]); }},
    {"loses_square",
     [](const Claim& c) {
       return c.square() == square_of(c.other) && c.own.ply_of(false, c.other.moves[0]);
     }},
};

}  // namespace cornerstone::test::reversi_claims

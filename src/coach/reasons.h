// What sets one move apart from another, as data. Each game has ideas of its own.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "coach/language.h"
#include "core/game.h"
#include "core/score.h"

namespace cornerstone::coach {

struct Idea {
  enum Form {
    fact,              // true of one move and not of the other, so it may be told of either
    comparison,        // it names the other move, so it is told only of the move that is being explained
    in_line,           // a fact that shows only some moves later, so the line is given with it
    later_comparison,  // both of those
  };

  std::string_view code;
  std::string_view theme;  // an explanation has one idea of each at most
  int weight;              // the weightier ideas are given
  Phrase phrase;           // completes "It ..."
  Form form = fact;

  bool names_other_move() const { return form == comparison || form == later_comparison; }
  bool needs_line() const { return form == in_line || form == later_comparison; }
};

// How much of a line is put into words, unless it is proved and soon ends the game.
constexpr std::size_t kPliesShown = 8;

// The moves that the player is shown. A reason may rest on no others.
std::span<const Move> shown_part(const Line& line);

// A value in an idea's phrase.
using Term = std::variant<int, Move, std::vector<Square>>;

std::vector<Square> squares_in(Bitboard set);

struct Reason {
  // Whether the idea is true of the move that is explained, or of the better or worse move beside it.
  enum class Role { own, missed, avoided };

  const Idea* idea;
  std::vector<Square> squares;
  std::vector<Term> terms;
  Role role = Role::own;
  Line about;                   // the line of the move that the idea is true of
  Move against = Move::pass();  // and the move that it is not true of
  bool is_tempting = false;     // whether the worse of the two is one that a learner would think of early

  // The idea's, after "missed_" or "avoided_" where the role says so.
  std::string code() const;
};

// One of two lines that are compared, with the positions along it.
struct Variation {
  Variation(const Game& game, const Line& followed);

  Move move() const { return line.move(); }
  const Position& before() const { return positions[0]; }
  const Position& after() const { return positions[1]; }
  // The line's move with this index, unless that is a pass or the line is shorter.
  std::optional<Move> move_at(std::size_t index) const;
  std::optional<Move> reply() const { return move_at(1); }
  std::size_t plies_shown() const { return shown_part(line).size(); }
  const Position& last_shown() const { return positions[plies_shown()]; }

  const Rules& rules;
  const Line& line;
  std::vector<Position> positions;  // one more than there are moves
};

// The weightiest, and two at most. Neither move is a pass.
std::vector<Reason> reasons_for(const Game& game, const Line& good, const Line& worse);
std::vector<Reason> reasons_against(const Game& game, const Line& bad, const Line& better);

}  // namespace cornerstone::coach

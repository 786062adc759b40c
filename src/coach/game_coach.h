// What the coach needs of a game. Every member has a default that is true of any game, and a phrase that has
// only English is said in English.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "coach/language.h"
#include "coach/phrases.h"
#include "coach/reasons.h"
#include "coach/verdict.h"
#include "core/game.h"
#include "core/notation.h"

namespace cornerstone::coach {

// The board on the analysis page, as CSS colours.
struct PageColours {
  std::string_view light_square = "#f0dfc0";
  std::string_view dark_square = "#cda878";
  std::string_view grid = "none";
  std::string_view played_move = "#1f6feb";
  std::string_view better_move = "#e8590c";
};

enum class Voice { advising, describing };

// The move that lost a game. The phrase takes the side, the move and its ply, and then the square.
struct Defeat {
  std::string_view code;
  std::size_t move_index;
  Phrase phrase;
  std::optional<Square> square;  // on the board before that move
};

enum class Phase { opening, middle, ending };

struct GameCoach {
  Phrase title;  // if empty, the module's name

  // The board.

  std::string_view ranks_from_top = "87654321";
  std::string_view piece_letters = "OX";  // White's, then Black's
  PageColours page_colours;
  // The squares that are tinted as a side's own.
  Bitboard (*home)(const Game&, Side) = [](const Game&, Side) { return Bitboard{0}; };

  // Hints. The move is legal and not a pass.

  // A sentence on what the move does. If null, the move is just named.
  std::string (*describe_move)(const Game&, Move, Voice, Language) = nullptr;
  // Every idea that speaks for the first move, or against it, and is not true of the second.
  std::vector<Reason> (*merits)(const Variation& good, const Variation& worse) = nullptr;
  std::vector<Reason> (*flaws)(const Variation& bad, const Variation& better) = nullptr;
  // The higher, the sooner a learner would think of the move.
  int (*temptation)(const Position&, Move) = [](const Position&, Move) { return 0; };
  // Why a move was refused, with the legal moves as {0}. Some faults have phrases that any game may use.
  std::map<MoveFault, Phrase> faults;

  // Scores.

  Scale scale;
  // Each follows a move's name, and {0} is a number of whole units. If empty, no number is given.
  Phrase better_by_about, better_by_exactly;
  Phase (*phase)(const Game&) = [](const Game&) { return Phase::middle; };
  // What a side is said to have scored. If null, what the rules count.
  int (*shown_score)(const Rules&, const Position&, Side) = nullptr;
  Phrase legend = phrases::kPlainLegend;

  // Whether the side to move is proved to lose, by a means that is quicker than the search.
  bool (*is_lost)(const Rules&, const Position&) = [](const Rules&, const Position&) { return false; };
  // For a finished game with a winner. The loser's moves are proved to lose in the way that the game ended,
  // from the one with this index on. If null or empty, the scores alone say which move lost.
  std::optional<Defeat> (*cause_of_loss)(const Game&, std::size_t first_lost) = nullptr;

  // The status.

  // In an unfinished game: a proved threat that the side to move must meet now, and how, which is by the
  // advised move if that will do. Empty if there is none.
  std::string (*warning)(const Game&, std::optional<Move> advised, Language) = nullptr;
  // In an unfinished game, where the side to move may have to pass. If null, only whose turn it is.
  std::string (*what_to_do)(const Game&, Language) = nullptr;
  // Who won and why. If null, only who.
  std::string (*how_it_ended)(const Game&, Language) = nullptr;
};

}  // namespace cornerstone::coach

#include "base/square.h"
#include "core/notation.h"
#include "third_game/noughts.h"

namespace cornerstone::noughts {
namespace {

constexpr std::string_view kMarks = "ox";  // White's, then Black's

class NoughtsRules final : public Rules {
 public:
  GameKind kind() const override { return &kModule; }

  Position start() const override { return {}; }
  Outcome outcome(const Position& position) const override { return Mechanics::outcome(position); }
  std::vector<Move> legal_moves(const Position& position) const override {
    MoveList list;
    if (!outcome(position).is_over()) Mechanics::generate(position, list);
    std::vector<Move> moves(list.begin(), list.end());
    std::ranges::sort(moves, {}, move_text);
    return moves;
  }
  bool must_pass(const Position& /*position*/) const override { return false; }
  Position after(const Position& position, Move move) const override {
    return Mechanics::after(position, move);
  }

  int score(const Position& position, Side side) const override { return count(position.men(side)); }
  std::optional<int> deadline(const Position& /*position*/) const override { return std::nullopt; }
  std::vector<Square> path(const Position& /*position*/, Move move) const override { return {move.to}; }

  // Nine of o, x and _, from a1 to c3. Their number says whose turn it is.
  std::string position_text(const Position& position) const override {
    std::string text;
    for (const Square square : SquaresOf(kGrid)) {
      const Side side = has(position.men(Side::white), square) ? Side::white : Side::black;
      text += has(position.empty(), square) ? '_' : kMarks[index_of(side)];
    }
    return text;
  }

  Position parse_position(std::string_view text) const override {
    if (std::ssize(text) != count(kGrid) || text.find_first_not_of("ox_") != std::string_view::npos)
      throw Error(ErrorCode::bad_position, "a position is nine of o, x and _");
    std::array<Bitboard, 2> marks{};
    for (const Square square : SquaresOf(kGrid)) {
      if (text.front() != '_') marks[kMarks.find(text.front())] |= bit(square);
      text.remove_prefix(1);
    }
    const int plies = count(marks[0] | marks[1]);
    return Position::of(marks[0], marks[1], plies % 2 == 0 ? Side::white : Side::black, plies);
  }

  std::string_view first_move_in(std::string_view word) const override { return word; }
  Move parse_move(const Position& position, std::string_view text) const override {
    const std::optional<Square> square = parse_square(text);
    if (!square || !has(kGrid & position.empty(), *square))
      throw IllegalMove(MoveFault::unreadable, text, "it is no empty square of a1-c3");
    return Move::at(*square);
  }
};

}  // namespace

RulesPtr default_rules() { return std::make_shared<NoughtsRules>(); }

}  // namespace cornerstone::noughts

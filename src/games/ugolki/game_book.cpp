// Which of Ugolki's rules and positions share a book.
#include "book/game_book.h"

#include "games/ugolki/book/embedded.h"
#include "games/ugolki/rules.h"

namespace cornerstone::ugolki {
namespace {

// The mirroring ban takes one move away at one ply, and a far move limit only decides blockades.
RulesPtr rules_of_book(const Rules& rules, const Position& position) {
  constexpr int kFarLimit = 60;
  const Settings& given = settings_of(rules);
  return std::make_shared<UgolkiRules>(
      Settings{.layout = &implied_layout(position),
               .rule40 = given.rule40,
               .move_limit = given.move_limit < kFarLimit ? given.move_limit : std::nullopt,
               .deadline = given.rule40 ? given.deadline : kUsualDeadline,
               .overstay = given.rule40 ? given.overstay : Overstay::first});
}

// The mover runs from a1, as White does.
Symmetry movers_view(const Rules& rules, const Position& position) {
  return (position.turn == Side::white ? 0 : kHalfTurn) |
         (is_transposed(layout_of(rules, position)) ? kTransposition : 0);
}

}  // namespace

const book::GameBook& game_book() {
  static const book::GameBook kPart = {.books = built_in_books(),
                                       .standard_rules = rules_of_book,
                                       .standard_view = movers_view,
                                       .ply_cost = 4,
                                       .weight_exponent = 16};
  return kPart;
}

}  // namespace cornerstone::ugolki

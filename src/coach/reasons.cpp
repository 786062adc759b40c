#include "coach/reasons.h"

#include <algorithm>
#include <functional>

#include "coach/game_coach.h"

namespace cornerstone::coach {
namespace {

using Role = Reason::Role;
using Finder = std::vector<Reason> (*)(const Variation&, const Variation&);

void gather(std::vector<Reason>& all, Finder find, const Variation& variation, const Variation& other,
            Role role) {
  if (find == nullptr) return;
  for (Reason& reason : find(variation, other)) {
    if (role != Role::own && reason.idea->names_other_move()) continue;
    reason.role = role;
    reason.about = variation.line;
    reason.against = other.move();
    all.push_back(std::move(reason));
  }
}

std::vector<Reason> weightiest(std::vector<Reason> all) {
  constexpr std::size_t kMostReasons = 2;
  // What the move itself does teaches more than what the other does.
  constexpr int kBonusForOwn = 20;
  // A slight idea beside a weighty one would only distract.
  constexpr int kWidestGap = 45;
  const auto weight_of = [](const Reason& reason) {
    return reason.idea->weight + (reason.role == Role::own ? kBonusForOwn : 0);
  };
  std::ranges::stable_sort(all, std::greater(), weight_of);
  std::vector<Reason> chosen;
  for (Reason& reason : all) {
    if (chosen.size() == kMostReasons) break;
    const bool adds_nothing = !chosen.empty() && (chosen[0].idea->theme == reason.idea->theme ||
                                                  weight_of(chosen[0]) - weight_of(reason) > kWidestGap);
    if (!adds_nothing) chosen.push_back(std::move(reason));
  }
  std::ranges::stable_sort(chosen, {}, &Reason::role);
  return chosen;
}

}  // namespace

std::vector<Square> squares_in(Bitboard set) {
  std::vector<Square> squares;
  for (const Square square : SquaresOf(set)) squares.push_back(square);
  return squares;
}

std::span<const Move> shown_part(const Line& line) {
  constexpr std::size_t kPliesShownToTheEnd = 16;
  const bool is_whole = line.score.mate || (line.score.exact && line.moves.size() <= kPliesShownToTheEnd);
  return std::span(line.moves).first(is_whole ? line.moves.size() : std::min(line.moves.size(), kPliesShown));
}

std::string Reason::code() const {
  return std::string(role == Role::missed    ? "missed_"
                     : role == Role::avoided ? "avoided_"
                                             : "")
      .append(idea->code);
}

Variation::Variation(const Game& game, const Line& followed)
    : rules(game.rules()), line(followed), positions{game.position()} {
  for (const Move next : line.moves) positions.push_back(rules.after(positions.back(), next));
}

std::optional<Move> Variation::move_at(std::size_t index) const {
  if (index >= line.moves.size() || line.moves[index].is_pass()) return std::nullopt;
  return line.moves[index];
}

std::vector<Reason> reasons_for(const Game& game, const Line& good, const Line& worse) {
  const Variation own(game, good), other(game, worse);
  std::vector<Reason> all;
  gather(all, game.kind()->coach().merits, own, other, Role::own);
  gather(all, game.kind()->coach().flaws, other, own, Role::avoided);
  return weightiest(std::move(all));
}

std::vector<Reason> reasons_against(const Game& game, const Line& bad, const Line& better) {
  const Variation own(game, bad), other(game, better);
  std::vector<Reason> all;
  gather(all, game.kind()->coach().flaws, own, other, Role::own);
  gather(all, game.kind()->coach().merits, other, own, Role::missed);
  return weightiest(std::move(all));
}

}  // namespace cornerstone::coach

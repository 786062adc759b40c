#include "games/ugolki/rules.h"

#include <fmt/format.h>

#include <algorithm>
#include <tuple>

#include "core/notation.h"
#include "games/ugolki/mechanics.h"

namespace cornerstone::ugolki {
namespace {

std::optional<int> take_move_limit(Words& rest) {
  const std::string_view value = rest.empty() ? "" : rest.front();
  const std::optional<std::int64_t> moves = parse_integer(value);
  if (!same_ignoring_case(value, "off") && !(moves && *moves >= 1 && *moves <= kMaxMoveLimit)) {
    throw Error(ErrorCode::bad_argument,
                fmt::format("limit needs off, or a number of moves from 1 to {}{}", kMaxMoveLimit,
                            rest.empty() ? "" : ", not " + in_quotes(value)));
  }
  rest = rest.subspan(1);
  return moves ? std::optional(static_cast<int>(*moves)) : std::nullopt;
}

int take_deadline(Words& rest) {
  const std::int64_t move = integer_in_range("deadline", rest.empty() ? "" : rest.front(), 1, kMaxMoveLimit);
  rest = rest.subspan(1);
  return static_cast<int>(move);
}

bool named_before(Move a, Move b) {
  const auto spelling = [](Move move) {
    return std::tuple(file_of(move.from), rank_of(move.from), file_of(move.to), rank_of(move.to));
  };
  return spelling(a) < spelling(b);
}

}  // namespace

std::string UgolkiRules::settings_text() const {
  const bool has_usual_deadline = settings_.deadline == kUsualDeadline;
  return fmt::format("{} {} first {} limit {} mirror {}{}", settings_.layout->name,
                     settings_.rule40 ? "40on" : "40off", name_of(settings_.first),
                     settings_.move_limit ? std::to_string(*settings_.move_limit) : "off",
                     settings_.mirroring ? "on" : "off",
                     has_usual_deadline ? "" : fmt::format(" deadline {}", settings_.deadline));
}

RulesPtr UgolkiRules::with(Words settings) const {
  Settings changed = settings_;
  for (Words rest = settings; !rest.empty();) {
    const std::string_view given = rest.front();
    const std::string word = to_lower(given);
    rest = rest.subspan(1);
    if (const Layout* const layout = find_layout(word)) {
      changed.layout = layout;
    } else if (word == "40on" || word == "40off") {
      changed.rule40 = word == "40on";
    } else if (word == "first") {
      changed.first = take_either(rest, word, "white", "black") ? Side::white : Side::black;
    } else if (word == "limit") {
      changed.move_limit = take_move_limit(rest);
    } else if (word == "deadline") {
      changed.deadline = take_deadline(rest);
    } else if (word == "mirror") {
      changed.mirroring = take_either(rest, word, "on", "off");
    } else {
      throw Error(ErrorCode::bad_argument,
                  fmt::format("Ugolki has no setting {}; use {}, 40on, 40off, deadline N, first white|black, "
                              "limit N|off or mirror on|off",
                              in_quotes(given), layout_names(", ")));
    }
  }
  return std::make_shared<UgolkiRules>(changed);
}

Position UgolkiRules::start() const { return settings_.layout->start(settings_.first); }

Outcome UgolkiRules::outcome(const Position& position) const {
  return Mechanics(settings_, position).outcome(position);
}

std::vector<Move> UgolkiRules::legal_moves(const Position& position) const {
  if (outcome(position).is_over()) return {};
  MoveList list;
  Mechanics(settings_, position).generate(position, list);
  std::vector<Move> moves(list.begin(), list.end());
  std::ranges::sort(moves, named_before);
  return moves;
}

bool UgolkiRules::must_pass(const Position& position) const {
  const Mechanics mechanics(settings_, position);
  const Bitboard ends =
      beside(position.mover) | Jumps<Bitboard>(position.occupied()).chains_from(position.mover);
  return (ends & position.empty() & mechanics.allowed_ends(position)) == 0 && !outcome(position).is_over();
}

Position UgolkiRules::after(const Position& position, Move move) const {
  return Mechanics::after(position, move);
}

int UgolkiRules::score(const Position& position, Side side) const {
  return count(position.men(side) & layout_of(settings_, position).target(side));
}

std::optional<int> UgolkiRules::deadline(const Position& position) const {
  if (!settings_.rule40) return std::nullopt;
  return std::max(0, settings_.deadline - moves_made(position, position.turn));
}

std::vector<Square> UgolkiRules::path(const Position& position, Move move) const {
  if (move.is_pass()) return {};
  if (is_step(move)) return {move.from, move.to};
  std::vector<Square> squares = {move.from};
  follow_chain(move, position.occupied(), [&](Square landing) { squares.push_back(landing); });
  return squares;
}

}  // namespace cornerstone::ugolki

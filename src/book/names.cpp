#include "book/names.h"

#include <algorithm>
#include <map>
#include <set>

#include "book/game_book.h"
#include "book/position_key.h"

namespace cornerstone::book {
namespace {

std::span<const NamedOpening> names_of(GameKind kind) { return book_part_of(kind).names; }

Game game_of(GameKind kind, const NamedOpening& opening) {
  Game game(make_rules(kind));
  for (const std::string_view word : split_words(opening.moves)) game.play_text(word);
  return game;
}

struct Names {
  std::map<PositionKey, std::string_view> by_position;
  std::set<PositionKey> on_the_way;
  int most_pieces = 0;
};

const Names& names_in(GameKind kind) {
  static const std::vector<Names> all = [] {
    std::vector<Names> games;
    for (const GameKind each : all_games()) {
      Names& names = games.emplace_back();
      for (const NamedOpening& opening : names_of(each)) {
        const Game game = game_of(each, opening);
        names.by_position.emplace(key_of(game.rules(), game.position()), opening.name);
        for (std::size_t plies = 1; plies <= game.moves().size(); ++plies)
          names.on_the_way.insert(key_of(game.rules(), game.position_before(plies)));
        names.most_pieces = std::max(names.most_pieces, count(game.position().occupied()));
      }
    }
    return games;
  }();
  return all[index_of(kind)];
}

std::string bare(std::string_view name) {
  std::string letters;
  for (const std::string_view word : split_words(name)) {
    if (!same_ignoring_case(word, "opening") && !same_ignoring_case(word, "variation"))
      letters += to_lower(word);
  }
  std::erase_if(letters, [](char c) { return c < 'a' && !is_digit(c); });
  return letters;
}

}  // namespace

std::string_view name_at(const Rules& rules, const Position& position) {
  const Names& names = names_in(rules.kind());
  if (count(position.occupied()) > names.most_pieces) return {};
  const auto found = names.by_position.find(key_of(rules, position));
  return found != names.by_position.end() ? found->second : std::string_view();
}

bool is_theory(const Rules& rules, const Position& position) {
  const Names& names = names_in(rules.kind());
  return count(position.occupied()) <= names.most_pieces &&
         names.on_the_way.contains(key_of(rules, position));
}

std::string_view opening_of(const Game& game) {
  if (names_of(game.kind()).empty()) return {};
  for (std::size_t plies = game.moves().size() + 1; plies-- > 0;) {
    if (const std::string_view name = name_at(game.rules(), game.position_before(plies)); !name.empty())
      return name;
  }
  return {};
}

std::optional<Game> opening_named(std::string_view name) {
  const std::string wanted = bare(name);
  for (const GameKind kind : all_games()) {
    for (const NamedOpening& opening : names_of(kind)) {
      std::vector<std::string_view> spellings = split(opening.name, '/');
      spellings.push_back(opening.name);
      if (std::ranges::count(spellings, wanted, bare) > 0) return game_of(kind, opening);
    }
  }
  return std::nullopt;
}

}  // namespace cornerstone::book

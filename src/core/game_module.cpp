#include "core/game_module.h"

#include <algorithm>

#include "base/error.h"

namespace cornerstone {

std::size_t index_of(GameKind kind) { return std::ranges::find(all_games(), kind) - all_games().begin(); }

std::string capitalised_name(GameKind kind) {
  return to_upper(kind->name.substr(0, 1)).append(kind->name.substr(1));
}

std::string game_names(std::string_view separator) {
  std::vector<std::string_view> names;
  for (const GameKind kind : all_games()) names.push_back(kind->name);
  return join(names, separator);
}

GameKind find_game(std::string_view name) {
  for (const GameKind kind : all_games()) {
    if (same_ignoring_case(name, kind->name) || (!name.empty() && same_ignoring_case(name, kind->alias)))
      return kind;
  }
  return nullptr;
}

GameKind parse_game_kind(std::string_view name) {
  if (const GameKind kind = find_game(name)) return kind;
  throw Error(ErrorCode::bad_argument, "there is no game " + in_quotes(name) + "; use " + game_names(" or "));
}

RulesPtr make_rules(GameKind kind, std::string_view settings) {
  static const std::vector<RulesPtr> defaults = [] {
    std::vector<RulesPtr> all;
    for (const GameKind game : all_games()) all.push_back(game->make_rules());
    return all;
  }();
  const RulesPtr& rules = defaults[index_of(kind)];
  return settings.empty() ? rules : rules->with(split_words(settings));
}

}  // namespace cornerstone

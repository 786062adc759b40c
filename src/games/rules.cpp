#include "games/rules.h"

#include "base/error.h"
#include "games/reversi/rules.h"
#include "games/ugolki/rules.h"

namespace cornerstone {

GameKind parse_game_kind(std::string_view text) {
  const std::string name = to_lower(text);
  if (name == "ugolki" || name == "corners") return GameKind::ugolki;
  if (name == "reversi" || name == "othello") return GameKind::reversi;
  throw Error(ErrorCode::bad_argument, "there is no game " + in_quotes(text) + "; use ugolki or reversi");
}

RulesPtr make_rules(GameKind kind, std::string_view settings) {
  static const std::array<RulesPtr, kGameKinds.size()> defaults = {std::make_shared<ugolki::UgolkiRules>(),
                                                                   std::make_shared<reversi::ReversiRules>()};
  const RulesPtr& rules = defaults[index_of(kind)];
  return settings.empty() ? rules : rules->with(split_words(settings));
}

}  // namespace cornerstone

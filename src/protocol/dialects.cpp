#include "protocol/dialects.h"

#include <algorithm>
#include <span>

#include "engine/game_hosting.h"
#include "protocol/gtp/gtp.h"
#include "protocol/nboard/nboard.h"
#include "protocol/uci/uci.h"
#include "protocol/xboard/xboard.h"

namespace cornerstone::protocol {
namespace {

constexpr int kAnyDialect = -1;

struct Entry {
  std::string_view name;
  bool (*starts_with)(Words line);
  std::unique_ptr<Dialect> (*make)(const Context&);
  bool (*carries)(GameKind);
};

bool is_xboard_command(Words line) { return same_ignoring_case(line.front(), "xboard"); }
bool is_nboard_command(Words line) { return same_ignoring_case(line.front(), "nboard"); }

// In the order of DialectKind.
constexpr Entry kDialects[] = {
    {"uci", is_uci_command, make_uci, [](GameKind /*game*/) { return true; }},
    {"gtp", is_gtp_command, make_gtp, [](GameKind game) { return !game->properties.gtp_name.empty(); }},
    {"xboard", is_xboard_command, make_xboard,
     [](GameKind game) { return hosting_of(game).xboard.has_value(); }},
    {"nboard", is_nboard_command, make_nboard,
     [](GameKind game) { return game->properties.is_played_over_nboard; }},
};

GameKind first_game_in(const Entry& dialect) {
  const std::span<const GameKind> games = all_games();
  const auto found = std::ranges::find_if(games, dialect.carries);
  if (found != games.end()) return *found;
  throw Error(ErrorCode::bad_argument, "no game is played over " + std::string(dialect.name));
}

template <class Test>
std::optional<DialectKind> first_dialect_that(Test passes) {
  for (const Entry& entry : kDialects) {
    if (passes(entry)) return static_cast<DialectKind>(&entry - kDialects);
  }
  return std::nullopt;
}

}  // namespace

ValueSet dialect_values() {
  ValueSet values = ValueSet::one_of({{"auto", kAnyDialect}});
  for (const Entry& entry : kDialects) values.words.emplace_back(entry.name, &entry - kDialects);
  return values;
}

std::optional<DialectKind> parse_dialect(std::string_view name) {
  const int index = dialect_values().parse("it", name);
  return index == kAnyDialect ? std::nullopt : std::optional(static_cast<DialectKind>(index));
}

std::optional<DialectKind> recognise_dialect(Words command) {
  return first_dialect_that([&](const Entry& entry) { return entry.starts_with(command); });
}

std::unique_ptr<Dialect> make_dialect(DialectKind kind, const Context& context) {
  const Entry& entry = kDialects[static_cast<int>(kind)];
  if (!entry.carries(context.engine.game().kind())) context.engine.new_game(first_game_in(entry));
  return entry.make(context);
}

}  // namespace cornerstone::protocol

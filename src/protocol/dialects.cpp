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

struct Entry {
  std::string_view name;
  bool (*starts_with)(std::string_view word);
  std::unique_ptr<Dialect> (*make)(const Context&);
  bool (*carries)(GameKind);
};

bool is_xboard_command(std::string_view word) { return same_ignoring_case(word, "xboard"); }
bool is_nboard_command(std::string_view word) { return same_ignoring_case(word, "nboard"); }

// In the order of DialectKind.
constexpr Entry kDialects[] = {
    {"uci", is_uci_command, make_uci, [](GameKind /*game*/) { return true; }},
    {"gtp", is_gtp_command, make_gtp, [](GameKind game) { return !game->properties.gtp_name.empty(); }},
    {"xboard", is_xboard_command, make_xboard,
     [](GameKind game) { return game->hosting().xboard.has_value(); }},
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

std::optional<DialectKind> parse_dialect(std::string_view name) {
  const std::optional<DialectKind> kind =
      first_dialect_that([&](const Entry& entry) { return entry.name == name; });
  if (kind || name == "auto") return kind;
  throw Error(ErrorCode::bad_argument,
              "there is no protocol " + in_quotes(name) + "; use auto, uci, gtp, xboard or nboard");
}

std::optional<DialectKind> recognise_dialect(Words command) {
  return first_dialect_that([&](const Entry& entry) { return entry.starts_with(command.front()); });
}

std::unique_ptr<Dialect> make_dialect(DialectKind kind, const Context& context) {
  const Entry& entry = kDialects[static_cast<int>(kind)];
  if (!entry.carries(context.engine.game().kind())) context.engine.new_game(first_game_in(entry));
  return entry.make(context);
}

}  // namespace cornerstone::protocol

#include "protocol/dialects.h"

#include "games/reversi/module.h"
#include "games/ugolki/module.h"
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
  std::optional<GameKind> only_game;
};

// In the order of DialectKind.
constexpr Entry kDialects[] = {
    {"uci", is_uci_command, make_uci, std::nullopt},
    {"gtp", is_gtp_command, make_gtp, reversi::kKind},
    {"xboard", [](std::string_view word) { return same_ignoring_case(word, "xboard"); }, make_xboard,
     ugolki::kKind},
    {"nboard", [](std::string_view word) { return same_ignoring_case(word, "nboard"); }, make_nboard,
     reversi::kKind},
};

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
  if (entry.only_game && entry.only_game != context.engine.game().kind())
    context.engine.new_game(*entry.only_game);
  return entry.make(context);
}

}  // namespace cornerstone::protocol

#include "protocol/dialects.h"

#include "protocol/uci/uci.h"

namespace cornerstone::protocol {

std::optional<DialectKind> parse_dialect(std::string_view name) {
  if (name == "auto") return std::nullopt;
  if (name == "uci") return DialectKind::uci;
  throw Error(ErrorCode::bad_argument, "there is no protocol " + in_quotes(name) + "; use auto or uci");
}

std::optional<DialectKind> recognise_dialect(Words command) {
  if (is_uci_command(command.front())) return DialectKind::uci;
  return std::nullopt;
}

std::unique_ptr<Dialect> make_dialect(DialectKind /*kind*/, const Context& context) {
  return make_uci(context);
}

}  // namespace cornerstone::protocol

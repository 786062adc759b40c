#include "protocol/gui_options.h"

#include "base/error.h"

namespace cornerstone::protocol {

std::vector<const Option*> gui_options(GameKind game) {
  std::vector<const Option*> options;
  for (const Option& option : engine_options()) {
    if ((option.game == nullptr || option.game == game) && option.is_in_dialogs) options.push_back(&option);
  }
  return options;
}

void set_gui_option(Engine& engine, std::string_view name, std::string_view value) {
  std::vector<std::string_view> names;
  for (const Option* option : gui_options(engine.game().kind())) {
    if (same_ignoring_case(option->name, name)) return set_option(engine, *option, value);
    names.emplace_back(option->name);
  }
  throw Error(ErrorCode::bad_argument,
              "there is no option " + in_quotes(name) + "; use one of " + join(names, ", "));
}

}  // namespace cornerstone::protocol

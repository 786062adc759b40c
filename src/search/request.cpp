#include "search/request.h"

#include <array>
#include <string>

#include "base/error.h"
#include "base/text.h"

namespace cornerstone {

std::string_view name_of(Level level) {
  constexpr std::array<std::string_view, 4> kNames = {"easy", "medium", "hard", "expert"};
  return kNames[static_cast<int>(level) - 1];
}

Level parse_level(std::string_view text) {
  for (const Level level : {Level::easy, Level::medium, Level::hard, Level::expert}) {
    if (same_ignoring_case(text, name_of(level)) || text == std::to_string(static_cast<int>(level)))
      return level;
  }
  throw Error(ErrorCode::bad_argument,
              "there is no level " + in_quotes(text) + "; use easy, medium, hard, expert or 1 to 4");
}

}  // namespace cornerstone

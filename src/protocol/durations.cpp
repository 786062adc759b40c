#include "protocol/durations.h"

#include <cmath>

#include "base/error.h"
#include "base/text.h"

namespace cornerstone::protocol {

std::int64_t parse_duration_ms(std::string_view text) {
  constexpr double kMaxSeconds = 1e9;
  double seconds = 0;
  for (const std::string_view part : split(text, ':')) {
    const double number = parse_decimal(part).value_or(-1);
    seconds = 60 * seconds + number;
    if (!(number >= 0 && seconds <= kMaxSeconds)) {
      throw Error(ErrorCode::bad_argument,
                  in_quotes(text) + " is not a time; use seconds, or minutes:seconds");
    }
  }
  return std::llround(1000 * seconds);
}

}  // namespace cornerstone::protocol

#include "match/move_comment.h"
#include "match/clients/uci_message.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace cornerstone::match {
namespace {

constexpr std::array<std::string_view, 6> kAnnotations = {"nodes",    "nps", "seldepth",
                                                          "hashfull", "pv",  "timeleft"};

// Empty if the line does not tell.
std::string value_in_info(std::string_view info, std::string_view key) {
  constexpr std::size_t kLongestValue = 300;
  const UciMessage message(info);
  const std::string value =
      key == "pv" ? join(message.principal_variation(), ",") : std::string(message.word_after(key));
  return printable(value.substr(0, kLongestValue));
}

}  // namespace

std::vector<std::string> parse_annotations(std::string_view text) {
  std::vector<std::string> annotations;
  for (const std::string_view word : split(text, ',')) {
    if (std::ranges::count(kAnnotations, trim(word)) == 0) {
      refuse_argument("there is no annotation " + in_quotes(word) + "; use " + join(kAnnotations, ", "));
    }
    annotations.emplace_back(trim(word));
  }
  return annotations;
}

std::string move_comment(const Reply& reply, std::chrono::milliseconds time,
                         const std::optional<GameClock>& clock, std::span<const std::string> annotations) {
  std::string comment = fmt::format("{}{}{:.3f}s", reply.assessment, reply.assessment.empty() ? "" : " ",
                                    std::chrono::duration<double>(time).count());
  for (const std::string& key : annotations) {
    const std::string value =
        key == "timeleft" && clock ? fmt::format("{:.3f}", clock->seconds()) : value_in_info(reply.info, key);
    if (!value.empty()) comment += fmt::format(" {}={}", key, value);
  }
  return comment;
}

std::chrono::milliseconds time_in_comment(std::string_view comment) {
  for (const std::string_view word : split_words(comment)) {
    if (!word.ends_with('s')) continue;
    const double seconds = parse_decimal(word.substr(0, word.size() - 1)).value_or(-1);
    if (seconds >= 0 && seconds <= kMaxSeconds)
      return std::chrono::milliseconds(std::llround(1000 * seconds));
  }
  return {};
}

}  // namespace cornerstone::match

#include "protocol/nboard/clocks.h"

#include "protocol/durations.h"
#include "records/trees/vocabulary.h"

namespace cornerstone::protocol::nboard {
namespace {

// "15:00", or "5:00/2/1:00" with an increment and a grace time, which we never plan to use.
std::optional<Clock> parse_clock(std::string_view text) {
  const std::vector<std::string_view> parts = split(text, '/');
  const auto time_at = [&](std::size_t i) {
    return i < parts.size() && !parts[i].empty() ? parse_duration_ms(parts[i]) : 0;
  };
  const Clock clock{time_at(0), time_at(1)};
  return clock.remaining_ms > 0 ? std::optional(clock) : std::nullopt;
}

std::int64_t time_noted_in(std::string_view comment) {
  const std::size_t start = comment.find(records::kTimeCommand);
  if (start == std::string_view::npos) return 0;
  comment.remove_prefix(start + records::kTimeCommand.size());
  return parse_duration_ms(comment.substr(0, comment.find(']')));
}

}  // namespace

Clocks::Clocks(const records::Record& record) {
  for (const Side side : {Side::white, Side::black}) {
    const std::string_view own = side == Side::white ? "TW" : "TB";
    clocks_[index_of(side)] = parse_clock(record.tags.get(record.tags.has(own) ? own : "TI"));
  }
  for (std::size_t i = 0; i < record.game.moves().size(); ++i) {
    count_move(record.game.position_before(i).turn, time_noted_in(record.comment(i)));
  }
}

void Clocks::count_move(Side side, std::int64_t used_ms) {
  if (std::optional<Clock>& clock = clocks_[index_of(side)])
    clock->remaining_ms += clock->increment_ms - used_ms;
}

}  // namespace cornerstone::protocol::nboard

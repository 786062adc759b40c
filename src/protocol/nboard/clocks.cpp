#include "protocol/nboard/clocks.h"

#include <utility>

#include "protocol/durations.h"
#include "records/trees/vocabulary.h"

namespace cornerstone::protocol::nboard {
namespace {

constexpr std::int64_t kUsualGraceMs = 120'000;

// One field of "15:00", or of "5:00/2/1:00" with an increment and a grace time.
std::optional<std::int64_t> time_at(std::string_view control, std::size_t field) {
  const std::vector<std::string_view> parts = split(control, '/');
  if (field >= parts.size() || parts[field].empty()) return std::nullopt;
  return parse_duration_ms(parts[field]);
}

// A game is not refused for a grace time in a form that we cannot read.
std::int64_t grace_in(std::string_view control) {
  try {
    return time_at(control, 2).value_or(kUsualGraceMs);
  } catch (const Error&) {
    return 0;
  }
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
    const std::string_view control = record.tags.get(record.tags.has(own) ? own : "TI");
    const Clock clock{time_at(control, 0).value_or(0), time_at(control, 1).value_or(0)};
    if (clock.remaining_ms > 0) clocks_[index_of(side)] = clock;
    grace_ms_[index_of(side)] = grace_in(control);
  }
  for (std::size_t i = 0; i < record.game.moves().size(); ++i) {
    count_move(record.game.position_before(i).turn, time_noted_in(record.comment(i)));
  }
}

void Clocks::count_move(Side side, std::int64_t used_ms) {
  std::optional<Clock>& clock = clocks_[index_of(side)];
  if (!clock) return;
  clock->remaining_ms -= used_ms;
  // Running out of main time can cost the game, so the grace is planned for only once that has happened.
  if (clock->remaining_ms <= 0) clock->remaining_ms += std::exchange(grace_ms_[index_of(side)], 0);
  clock->remaining_ms += clock->increment_ms;
}

}  // namespace cornerstone::protocol::nboard

#include "play/game_clock.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace cornerstone::play {
namespace {

constexpr std::string_view kControlTag = "TimeControl";
constexpr std::string_view kClockCommand = "[%clk ";
constexpr std::int64_t kMostOfEither = 999;

[[noreturn]] void refuse_clock() { throw Error(ErrorCode::bad_file, "the clock is damaged"); }

// From "[%clk 0:04:05.250]".
std::int64_t reading_in(std::string_view comment) {
  constexpr double kMostSeconds = 1e10;
  if (!comment.starts_with(kClockCommand) || !comment.ends_with(']')) refuse_clock();
  double seconds = 0;
  for (const std::string_view part :
       split(comment.substr(kClockCommand.size(), comment.size() - kClockCommand.size() - 1), ':'))
    seconds = 60 * seconds + parse_decimal(part).value_or(kMostSeconds);
  if (!(seconds >= 0 && seconds < kMostSeconds)) refuse_clock();
  return std::llround(1000 * seconds);
}

}  // namespace

std::optional<GameClock> GameClock::named(std::string_view text) {
  GameClock clock;
  if (same_ignoring_case(text, "off")) return clock;
  const auto [minutes, increment] = split_once(text, '+');
  clock.minutes_ = parse_integer(minutes).value_or(0);
  clock.increment_seconds_ = minutes.size() == text.size() ? 0 : parse_integer(increment).value_or(-1);
  const bool fits = clock.minutes_ >= 1 && clock.increment_seconds_ >= 0 &&
                    std::max(clock.minutes_, clock.increment_seconds_) <= kMostOfEither;
  return fits ? std::optional(clock) : std::nullopt;
}

GameClock GameClock::of(const records::Record& record) {
  if (!record.tags.has(kControlTag)) return {};
  const auto [seconds, increment] = split_once(record.tags.get(kControlTag), '+');
  std::optional<GameClock> clock =
      named(fmt::format("{}+{}", parse_integer(seconds).value_or(0) / 60, increment));
  if (!clock) refuse_clock();
  for (const std::string& comment : record.comments) clock->left_after_.push_back(reading_in(comment));
  return *clock;
}

std::string GameClock::name() const {
  if (!is_on()) return "off";
  return increment_seconds_ == 0 ? std::to_string(minutes_)
                                 : fmt::format("{}+{}", minutes_, increment_seconds_);
}

std::int64_t GameClock::left_ms(const Game& game, Side side) const {
  for (std::size_t index = std::min(game.moves().size(), left_after_.size()); index-- > 0;) {
    if (game.position_before(index).turn == side) return left_after_[index];
  }
  return whole_ms();
}

void GameClock::press(const Game& game, std::int64_t used_ms) {
  if (!is_on()) return;
  const std::int64_t left = left_ms(game, game.position().turn);
  left_after_.resize(game.moves().size(), whole_ms());
  left_after_.push_back(std::max<std::int64_t>(left - used_ms, 0) + increment_ms());
}

void GameClock::write_to(records::Record& record) const {
  if (!is_on()) return;
  record.tags.set(kControlTag, fmt::format("{}+{}", 60 * minutes_, increment_seconds_));
  for (std::size_t i = 0; i < std::min(left_after_.size(), record.game.moves().size()); ++i) {
    const std::int64_t seconds = left_after_[i] / 1000;
    record.comments.push_back(fmt::format("{}{}:{:02}:{:02}.{:03}]", kClockCommand, seconds / 3600,
                                          seconds / 60 % 60, seconds % 60, left_after_[i] % 1000));
  }
}

std::string clock_reading(std::int64_t milliseconds) {
  const std::int64_t seconds = (std::max<std::int64_t>(milliseconds, 0) + 999) / 1000;
  return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
}

}  // namespace cornerstone::play

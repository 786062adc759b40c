#include "match/clients/gtp_time.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "base/text.h"

namespace cornerstone::match {
namespace {

// Edax takes its flags with any number of dashes.
bool is_edax_level_flag(std::string_view word) {
  word.remove_prefix(std::min(word.find_first_not_of('-'), word.size()));
  return word == "l" || word == "level";
}

}  // namespace

GtpTime::GtpTime(const EngineSpec& spec, std::string_view engine_name)
    : spec_(spec), is_edax_(to_lower(engine_name).starts_with("edax")) {}

std::string GtpTime::settings_command() const {
  if (is_edax_) return edax_settings_command();
  if (spec_.movetime_ms) return fmt::format("time_settings 0 {} 1", *spec_.movetime_ms / 1000);
  if (!spec_.clock) return {};
  const double seconds = std::ceil(spec_.clock->seconds);
  if (spec_.clock->period_moves == 0) return fmt::format("time_settings {:.0f} 0 0", seconds);
  return fmt::format("time_settings 0 {:.0f} {}", seconds, spec_.clock->period_moves);
}

std::string GtpTime::left_command(Side side, const std::optional<GameClock>& clock) const {
  if (is_edax_) return edax_left_command(side, clock);
  if (!clock) return {};
  return fmt::format("time_left {} {:.0f} {}", name_of(side), std::floor(clock->seconds()),
                     clock->moves_to_go());
}

std::string GtpTime::warning() const {
  constexpr double kEdaxLeastSeconds = 0.1;
  constexpr int kMovesInGame = 30;
  if (!is_edax_ || !spec_.clock ||
      spec_.clock->seconds_for(kMovesInGame) >= kMovesInGame * kEdaxLeastSeconds) {
    return {};
  }
  return "plans at least 100 ms for a move, so it may lose on time under this clock";
}

// Edax reads only the main time: as the time for each move if there are periods, and else for the whole game.
std::string GtpTime::edax_settings_command() const {
  if (spec_.movetime_ms) return fmt::format("time_settings {0} {0} 1", *spec_.movetime_ms / 1000);
  if (!spec_.clock) return {};
  return fmt::format("time_settings {:.0f} 0 0", std::max(std::floor(spec_.clock->seconds), 1.0));
}

// `time_left` also lifts Edax's level to 60. That lets it use its time, but must not undo the user's choice.
std::string GtpTime::edax_left_command(Side side, const std::optional<GameClock>& clock) const {
  if (std::ranges::any_of(spec_.command.arguments, is_edax_level_flag)) return {};
  if (spec_.movetime_ms) return fmt::format("time_left {} {} 1", name_of(side), *spec_.movetime_ms / 1000);
  if (!clock) return {};
  return fmt::format("time_left {} {:.0f} 0", name_of(side), std::floor(clock->seconds()));
}

}  // namespace cornerstone::match

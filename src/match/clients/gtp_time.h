// The GTP commands that tell an engine its time. GTP has no increment, so that shows only in `time_left`.
#pragma once

#include <optional>
#include <string>

#include "core/position.h"
#include "match/engine_spec.h"

namespace cornerstone::match {

// Each command is empty where there is nothing to tell.
class GtpTime {
 public:
  // The name is the engine's answer to `name`. The spec must outlive this.
  GtpTime(const EngineSpec& spec, std::string_view engine_name);

  std::string settings_command() const;
  std::string left_command(Side side, const std::optional<GameClock>& clock) const;

  // Empty unless the engine is known to need more time than it is given.
  std::string warning() const;

 private:
  std::string edax_settings_command() const;
  std::string edax_left_command(Side side, const std::optional<GameClock>& clock) const;

  const EngineSpec& spec_;
  bool is_edax_;
};

}  // namespace cornerstone::match

// A reply set against what was expected.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "replay/transcript.h"

namespace cornerstone::replay {

struct DiffLine {
  enum class Kind { matched, missing, unexpected };

  Kind kind = Kind::matched;
  // The expected line's. For an unexpected one, that of the line that it should follow.
  std::size_t index = 0;
  std::string text;
};

// Keeps as many expected lines as it can. `info` lines count only if some are expected.
std::vector<DiffLine> compare(const Exchange& exchange, std::vector<std::string> reply);

// The differences, after '-' if missing and '+' if unexpected, with the matching lines near them.
std::string diff_text(std::span<const DiffLine> diff);

}  // namespace cornerstone::replay

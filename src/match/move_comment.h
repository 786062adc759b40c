// What a match writes after an engine's move: "+0.35/12 0.041s", and then any annotations, as "nodes=8123".
#pragma once

#include <chrono>
#include <optional>
#include <span>
#include <string>

#include "match/clients/client.h"

namespace cornerstone::match {

// "nodes,pv". Throws a bad-argument Error.
std::vector<std::string> parse_annotations(std::string_view text);

// The clock is the mover's, after the move.
std::string move_comment(const Reply& reply, std::chrono::milliseconds time,
                         const std::optional<GameClock>& clock, std::span<const std::string> annotations);

// 0 if the comment has none.
std::chrono::milliseconds time_in_comment(std::string_view comment);

}  // namespace cornerstone::match

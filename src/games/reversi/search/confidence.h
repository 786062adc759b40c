// How often a selective pass of the solver is right. The game's page says how it was measured.
#pragma once

#include <array>

#include "games/reversi/search/solver_table.h"

namespace cornerstone::reversi {

// In percent: for the margin, or if only the result is sought, for that. Stages count from 1.
constexpr int confidence_of(int stage, bool seeks_only_result) {
  constexpr std::array<int, kExactStage - 1> kOfMargin = {41, 78, 91}, kOfResult = {89, 97, 99};
  return (seeks_only_result ? kOfResult : kOfMargin)[stage - 1];
}

}  // namespace cornerstone::reversi

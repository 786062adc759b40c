// A position's volatility: how much farther than usual a search will stray from its static score.
#pragma once

namespace cornerstone {

constexpr int kUsualVolatility = 64;

constexpr int widened(int margin, int volatility) { return margin * volatility / kUsualVolatility; }

}  // namespace cornerstone

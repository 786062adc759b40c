#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstddef>
#include <cstdlib>
#include <memory>
#include <span>
#include <utility>

#include "base/error.h"
#include "core/embed.h"
#include "games/reversi/eval/small_net.h"
#include "games/reversi/eval/version_1.h"
#include "games/reversi/module.h"

CORNERSTONE_EMBED(reversi, reversi, weights);

namespace cornerstone::reversi {
namespace {

static_assert(offsetof(Net, volatility) == 13'764'032 && offsetof(Net, forecasts) == 13'766'208 &&
                  sizeof(Net) == 15'548'864,
              "a net of another shape needs a new format version, and a reader for the old one");

void check_size(std::string_view what, std::int64_t value, int limit) {
  if (std::abs(value) <= limit) return;
  throw Error(ErrorCode::bad_file,
              fmt::format("it has {} of size {}, over the limit of {}", what, std::abs(value), limit));
}

void check_numbers(std::span<const float> numbers) {
  if (std::ranges::all_of(numbers, [](float number) { return std::abs(number) <= ForecastNet::kMostNumber; }))
    return;
  throw Error(ErrorCode::bad_file, fmt::format("its forecasts have a number that is not within {} of zero",
                                               ForecastNet::kMostNumber));
}

void check_forecasts(const ForecastNet& net) {
  for (const char byte : bytes_of(net.weights))
    check_size("a forecast's weight", std::bit_cast<std::int8_t>(byte), kMostHiddenWeight);
  for (const auto& units : {net.by_lead, net.by_sharp_lead, net.by_threshold}) check_numbers(units);
  for (const auto& biases : net.biases) check_numbers(biases);
  for (const auto& weights : net.outputs) check_numbers(weights);
}

// Larger values would overflow, and differently at each CPU level. Training never writes them.
void check_net(const Weights& weights) {
  const Net& net = weights.as<Net>();
  if (net.design != Design::current && net.design != Design::version_1)
    throw Error(ErrorCode::bad_file, "it holds a net of a design that this release does not know");
  for (const Head& head : net.heads) {
    for (const char byte : bytes_of(head.weights))
      check_size("a hidden weight", std::bit_cast<std::int8_t>(byte), kMostHiddenWeight);
    for (const std::int32_t bias : head.biases) check_size("a bias", bias, -INT16_MIN);
    for (const std::int32_t weight : head.output_weights) check_size("an output weight", weight, -INT16_MIN);
  }
  check_forecasts(net.forecasts);
}

std::optional<Weights> upgrade_net(std::uint32_t version, std::string_view payload) {
  auto net = std::make_unique<Net>();
  if (version == small_net::kFormatVersion) {
    if (!small_net::unpack(*net, payload)) return std::nullopt;
  } else if (version == 1) {
    const auto old = std::make_unique<version_1::Net>();
    if (payload.size() != sizeof *old || !read_bytes(*old, payload)) return std::nullopt;
    version_1::upgrade(*net, *old);
  } else {
    if (payload.size() != (version == 2 ? offsetof(Net, volatility) : offsetof(Net, forecasts)))
      return std::nullopt;
    payload.copy(reinterpret_cast<char*>(net.get()), payload.size());
  }
  return Weights::owning(kNet, std::move(net));
}

}  // namespace

constinit const NetSpec kOnlyNet = {.id = 2,
                                    .name = "reversi",
                                    .bytes = sizeof(Net),
                                    .embedded_file = [] { return CORNERSTONE_EMBEDDED_NET(reversi); },
                                    .check = check_net,
                                    .version = 5,
                                    .upgrade = upgrade_net};

}  // namespace cornerstone::reversi

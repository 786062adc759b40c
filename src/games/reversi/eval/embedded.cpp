#include <fmt/format.h>

#include <bit>
#include <cstdlib>

#include "base/error.h"
#include "core/embed.h"
#include "games/reversi/eval/net.h"
#include "games/reversi/module.h"

CORNERSTONE_EMBED(reversi, reversi);

namespace cornerstone::reversi {
namespace {

static_assert(Weights::kFormatVersion == 1 && sizeof(Net) == 4'882'176,
              "a net of another shape needs a new format version, and a reader for the old one");

// Larger ones would overflow, and differently at each CPU level. Training never writes them.
void check_hidden_weights(const Weights& weights) {
  for (const Head& head : weights.as<Net>().heads) {
    for (const char byte : bytes_of(head.weights)) {
      const int size = std::abs(std::bit_cast<std::int8_t>(byte));
      if (size > kMostHiddenWeight) {
        throw Error(
            ErrorCode::bad_file,
            fmt::format("it has a hidden weight of size {}, over the limit of {}", size, kMostHiddenWeight));
      }
    }
  }
}

}  // namespace

constinit const NetSpec kOnlyNet = {.id = 2,
                                    .name = "reversi",
                                    .bytes = sizeof(Net),
                                    .embedded_file = [] { return CORNERSTONE_EMBEDDED(reversi); },
                                    .check = check_hidden_weights};

}  // namespace cornerstone::reversi

#include <algorithm>
#include <memory>

#include "core/embed.h"
#include "games/ugolki/eval/net.h"
#include "games/ugolki/layout.h"

CORNERSTONE_EMBED(ugolki, ugolki9, weights);
CORNERSTONE_EMBED(ugolki, ugolki12, weights);
CORNERSTONE_EMBED(ugolki, ugolki16, weights);
CORNERSTONE_EMBED(ugolki, ugolki16count, weights);
CORNERSTONE_EMBED(ugolki, ugolki10, weights);

namespace cornerstone::ugolki {
namespace {

// Version 2 has no volatility, and version 1 does not know the move limit either.
template <int kInputs>
struct OlderNet {
  std::array<Net::Layer, kInputs> hidden;
  Net::Layer output;
  std::array<std::int32_t, kInputs> direct;
  Net::Windows windows;
};
using NetOfVersion1 = OlderNet<Net::kLimitPhases>;
using NetOfVersion2 = OlderNet<Net::kInputs>;

static_assert(sizeof(NetOfVersion1) == 668'416 && sizeof(NetOfVersion2) == 682'880 && sizeof(Net) == 684'224,
              "a net of another shape needs a new format version, and a reader for the old one");

// What is new weighs nothing, so the net judges as it did.
template <class Older>
std::optional<Weights> upgraded(NetKind kind, std::string_view payload) {
  const auto old = std::make_unique<Older>();
  if (payload.size() != sizeof *old || !read_bytes(*old, payload)) return std::nullopt;
  const auto net = std::make_unique<Net>();
  std::ranges::copy(old->hidden, net->hidden.begin());
  std::ranges::copy(old->direct, net->lead.direct.begin());
  net->lead.output = old->output;
  net->windows = old->windows;
  return Weights::copy_of(kind, *net);
}

template <NetKind kind>
std::optional<Weights> upgrade_net(std::uint32_t version, std::string_view payload) {
  return version == 1 ? upgraded<NetOfVersion1>(kind, payload) : upgraded<NetOfVersion2>(kind, payload);
}

template <NetKind kind>
constexpr NetSpec spec_of(std::uint32_t id, std::string_view name, std::string_view (*embedded_file)()) {
  return {.id = id,
          .name = name,
          .bytes = sizeof(Net),
          .embedded_file = embedded_file,
          .version = 3,
          .upgrade = upgrade_net<kind>};
}

}  // namespace

constinit const NetSpec kNet3x3 =
    spec_of<&kNet3x3>(0, "ugolki9", [] { return CORNERSTONE_EMBEDDED_NET(ugolki9); });
constinit const NetSpec kNet4x3 =
    spec_of<&kNet4x3>(1, "ugolki12", [] { return CORNERSTONE_EMBEDDED_NET(ugolki12); });
constinit const NetSpec kNet4x4 =
    spec_of<&kNet4x4>(3, "ugolki16", [] { return CORNERSTONE_EMBEDDED_NET(ugolki16); });
constinit const NetSpec kNet4x4Counted =
    spec_of<&kNet4x4Counted>(5, "ugolki16count", [] { return CORNERSTONE_EMBEDDED_NET(ugolki16count); });
constinit const NetSpec kNetTriangle =
    spec_of<&kNetTriangle>(4, "ugolki10", [] { return CORNERSTONE_EMBEDDED_NET(ugolki10); });

}  // namespace cornerstone::ugolki

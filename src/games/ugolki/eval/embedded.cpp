#include <algorithm>
#include <memory>

#include "core/embed.h"
#include "games/ugolki/eval/net.h"
#include "games/ugolki/layout.h"

CORNERSTONE_EMBED(ugolki, ugolki9, weights);
CORNERSTONE_EMBED(ugolki, ugolki12, weights);
CORNERSTONE_EMBED(ugolki, ugolki16, weights);
CORNERSTONE_EMBED(ugolki, ugolki10, weights);

namespace cornerstone::ugolki {
namespace {

struct NetOfVersion1 {
  std::array<Net::Layer, kInputsOfVersion1> hidden;
  Net::Layer output;
  std::array<std::int32_t, kInputsOfVersion1> direct;
  Net::Windows windows;
};

static_assert(sizeof(NetOfVersion1) == 668'416 && sizeof(Net) == 682'880,
              "a net of another shape needs a new format version, and a reader for the old one");

// The new inputs weigh nothing, so the net judges as it did.
template <NetKind kind>
std::optional<Weights> upgrade_net(std::uint32_t /*version*/, std::string_view payload) {
  const auto old = std::make_unique<NetOfVersion1>();
  if (payload.size() != sizeof *old || !read_bytes(*old, payload)) return std::nullopt;
  const auto net = std::make_unique<Net>();
  std::ranges::copy(old->hidden, net->hidden.begin());
  std::ranges::copy(old->direct, net->direct.begin());
  net->output = old->output;
  net->windows = old->windows;
  return Weights::copy_of(kind, *net);
}

template <NetKind kind>
constexpr NetSpec spec_of(std::uint32_t id, std::string_view name, std::string_view (*embedded_file)()) {
  return {.id = id,
          .name = name,
          .bytes = sizeof(Net),
          .embedded_file = embedded_file,
          .version = 2,
          .upgrade = upgrade_net<kind>};
}

}  // namespace

constinit const NetSpec kNet3x3 =
    spec_of<&kNet3x3>(0, "ugolki9", [] { return CORNERSTONE_EMBEDDED_NET(ugolki9); });
constinit const NetSpec kNet4x3 =
    spec_of<&kNet4x3>(1, "ugolki12", [] { return CORNERSTONE_EMBEDDED_NET(ugolki12); });
constinit const NetSpec kNet4x4 =
    spec_of<&kNet4x4>(3, "ugolki16", [] { return CORNERSTONE_EMBEDDED_NET(ugolki16); });
constinit const NetSpec kNetTriangle =
    spec_of<&kNetTriangle>(4, "ugolki10", [] { return CORNERSTONE_EMBEDDED_NET(ugolki10); });

}  // namespace cornerstone::ugolki

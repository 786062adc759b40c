#include "core/embed.h"
#include "games/ugolki/eval/net.h"
#include "games/ugolki/layout.h"

CORNERSTONE_EMBED(ugolki, ugolki9);
CORNERSTONE_EMBED(ugolki, ugolki12);
CORNERSTONE_EMBED(ugolki, ugolki16);
CORNERSTONE_EMBED(ugolki, ugolki10);

namespace cornerstone::ugolki {

static_assert(sizeof(Net) == 668'416,
              "a net of another shape needs a new format version, and a reader for the old one");

constinit const NetSpec kNet3x3 = {0, "ugolki9", sizeof(Net), [] { return CORNERSTONE_EMBEDDED(ugolki9); }};
constinit const NetSpec kNet4x3 = {1, "ugolki12", sizeof(Net), [] { return CORNERSTONE_EMBEDDED(ugolki12); }};
constinit const NetSpec kNet4x4 = {3, "ugolki16", sizeof(Net), [] { return CORNERSTONE_EMBEDDED(ugolki16); }};
constinit const NetSpec kNetTriangle = {4, "ugolki10", sizeof(Net),
                                        [] { return CORNERSTONE_EMBEDDED(ugolki10); }};

}  // namespace cornerstone::ugolki

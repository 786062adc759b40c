#include "core/embed.h"
#include "games/ugolki/eval/net.h"
#include "games/ugolki/module.h"

CORNERSTONE_EMBED(ugolki, ugolki9);
CORNERSTONE_EMBED(ugolki, ugolki12);

namespace cornerstone::ugolki {

static_assert(sizeof(Net) == 668'416,
              "a net of another shape needs a new format version, and a reader for the old one");

constinit const NetSpec kNineMenNet = {.id = 0, .name = "ugolki9", .bytes = sizeof(Net), .embedded_file = [] {
                                         return CORNERSTONE_EMBEDDED(ugolki9);
                                       }};
constinit const NetSpec kTwelveMenNet = {
    .id = 1, .name = "ugolki12", .bytes = sizeof(Net), .embedded_file = [] {
      return CORNERSTONE_EMBEDDED(ugolki12);
    }};

}  // namespace cornerstone::ugolki

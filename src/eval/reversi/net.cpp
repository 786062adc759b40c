#include "eval/reversi/net.h"

#include "eval/weights.h"

namespace cornerstone {

std::size_t reversi_net_size() { return sizeof(reversi::Net); }

}  // namespace cornerstone

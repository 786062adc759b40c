#include "eval/weights.h"

namespace cornerstone {

std::size_t reversi_net_size() { return 0; }

}  // namespace cornerstone

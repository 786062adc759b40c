#include "eval/weights.h"

namespace cornerstone {

std::size_t ugolki_net_size() { return 0; }

}  // namespace cornerstone

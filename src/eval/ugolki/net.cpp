#include "eval/ugolki/net.h"

#include "eval/weights.h"

namespace cornerstone {

std::size_t ugolki_net_size() { return sizeof(ugolki::Net); }

}  // namespace cornerstone

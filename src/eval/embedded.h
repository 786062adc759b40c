#pragma once

#include <string_view>

#include "eval/weights.h"

namespace cornerstone {

// The whole of a file in eval/weights/, aligned to 64 bytes.
std::string_view embedded_file(NetKind kind);

}  // namespace cornerstone

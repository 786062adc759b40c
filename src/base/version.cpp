#include "base/version.h"

namespace cornerstone {

std::string_view version() { return CORNERSTONE_VERSION; }

}  // namespace cornerstone

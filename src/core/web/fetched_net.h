// The nets of the WebAssembly build, which JavaScript fetches when they are first needed.
#pragma once

#include <string>
#include <string_view>

namespace cornerstone {

// Waits for the file, which then stays. Throws a bad-file Error, and the next call tries again.
std::string_view fetched_net(const std::string& name);

}  // namespace cornerstone

// The nets and books of the WebAssembly build, which JavaScript fetches when they are first needed.
#pragma once

#include <string>
#include <string_view>

namespace cornerstone {

// Waits for a file of the package, which then stays unless `check` throws an Error. Throws a bad-file Error,
// and the next call tries again.
std::string_view fetched_file(const std::string& name, void (*check)(std::string_view content));

}  // namespace cornerstone

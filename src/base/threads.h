// The threads that the engine runs on. A web page has none without special HTTP headers, so there they take
// turns.
#pragma once

#if defined(__EMSCRIPTEN__)

#include "base/web/green_threads.h"

#else

#include <condition_variable>
#include <thread>

namespace cornerstone {

using Thread = std::thread;
using Condition = std::condition_variable;

// Long work calls this often, with no mutex held.
inline void let_others_run() {}

}  // namespace cornerstone

#endif

// What JavaScript calls besides the C interface.
#include <emscripten/emscripten.h>

#include <string>

#include "base/error.h"
#include "base/threads.h"
#include "search/bench.h"

extern "C" {

// clang-format off
EM_JS(void, tell_of_bench, (const char* text), { Module['onBench'](text ? UTF8ToString(text) : null); })
// clang-format on

EMSCRIPTEN_KEEPALIVE void run_threads() { cornerstone::run_threads(); }
EMSCRIPTEN_KEEPALIVE bool has_runnable_thread() { return cornerstone::has_runnable_thread(); }

// Gives each piece of the report to JavaScript, and then null.
EMSCRIPTEN_KEEPALIVE void start_bench() {
  const cornerstone::Thread thread([] {
    const auto tell = [](std::string_view text) { tell_of_bench(std::string(text).c_str()); };
    try {
      cornerstone::run_bench(std::nullopt, tell);
    } catch (const cornerstone::Error& error) {
      tell(std::string("error ") + error.what() + '\n');
    }
    tell_of_bench(nullptr);
  });
}
}

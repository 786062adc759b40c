// Builds games/GAME/weights/NAME.weights into the program, aligned to 64 bytes. Use it outside any namespace,
// in a file named embedded.cpp, which CMake then rebuilds with the weights.
#pragma once

#if defined(__EMSCRIPTEN__)

// A page should not download a net that it never uses.
#include "core/web/fetched_net.h"

#define CORNERSTONE_EMBED(game, name) static_assert(true)
#define CORNERSTONE_EMBEDDED(name) fetched_net(#name)

#else

#if defined(__APPLE__)
#define CORNERSTONE_SECTION ".const_data"
#define CORNERSTONE_SYMBOL(name) "_" #name
#elif defined(_WIN32)
#define CORNERSTONE_SECTION ".section .rdata,\"dr\""
#define CORNERSTONE_SYMBOL(name) #name
#else
#define CORNERSTONE_SECTION ".section .rodata"
#define CORNERSTONE_SYMBOL(name) #name
#endif

// The assembler includes the file: as a C++ array it would take minutes to compile.
// clang-format off
#define CORNERSTONE_EMBED(game, name)                                 \
  asm(CORNERSTONE_SECTION "\n"                                        \
      ".balign 64\n"                                                  \
      ".globl " CORNERSTONE_SYMBOL(cornerstone_##name) "\n"           \
      ".globl " CORNERSTONE_SYMBOL(cornerstone_##name##_end) "\n"     \
      CORNERSTONE_SYMBOL(cornerstone_##name) ":\n"                    \
      ".incbin \"" CORNERSTONE_GAMES_DIR "/" #game "/weights/" #name ".weights\"\n"   \
      CORNERSTONE_SYMBOL(cornerstone_##name##_end) ":\n"              \
      ".text\n");                                                     \
  extern "C" const char cornerstone_##name[], cornerstone_##name##_end[]
// clang-format on

#define CORNERSTONE_EMBEDDED(name) std::string_view(+cornerstone_##name, +cornerstone_##name##_end)

#endif

// Builds games/GAME/TYPE/NAME.TYPE into the program, aligned to 64 bytes; the type is weights or book. Use it
// outside any namespace, in a file named embedded.cpp, which CMake then rebuilds with those files.
#pragma once

#if defined(__EMSCRIPTEN__)

// A page should not download a file that it never uses.
#include "core/web/fetched_file.h"
#include "core/weights.h"

#define CORNERSTONE_EMBED(game, name, type) static_assert(true)
#define CORNERSTONE_EMBEDDED_NET(name) fetched_file("nets/" #name ".weights", Weights::check_file)
#define CORNERSTONE_EMBEDDED_BOOK(name) \
  fetched_file("books/" #name ".book", [](std::string_view content) { book::parse_book(content); })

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
#define CORNERSTONE_EMBED_AS(name, path)                              \
  asm(CORNERSTONE_SECTION "\n"                                        \
      ".balign 64\n"                                                  \
      ".globl " CORNERSTONE_SYMBOL(cornerstone_##name) "\n"           \
      ".globl " CORNERSTONE_SYMBOL(cornerstone_##name##_end) "\n"     \
      CORNERSTONE_SYMBOL(cornerstone_##name) ":\n"                    \
      ".incbin \"" CORNERSTONE_GAMES_DIR "/" path "\"\n"              \
      CORNERSTONE_SYMBOL(cornerstone_##name##_end) ":\n"              \
      ".text\n");                                                     \
  extern "C" const char cornerstone_##name[], cornerstone_##name##_end[]
// clang-format on

#define CORNERSTONE_EMBED(game, name, type) \
  CORNERSTONE_EMBED_AS(name##_##type, #game "/" #type "/" #name "." #type)
#define CORNERSTONE_EMBEDDED_NET(name) \
  std::string_view(+cornerstone_##name##_weights, +cornerstone_##name##_weights_end)
#define CORNERSTONE_EMBEDDED_BOOK(name) \
  std::string_view(+cornerstone_##name##_book, +cornerstone_##name##_book_end)

#endif

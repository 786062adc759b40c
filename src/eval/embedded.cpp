#include "eval/embedded.h"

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
#define CORNERSTONE_EMBED(name)                                       \
  asm(CORNERSTONE_SECTION "\n"                                        \
      ".balign 64\n"                                                  \
      ".globl " CORNERSTONE_SYMBOL(cornerstone_##name) "\n"           \
      ".globl " CORNERSTONE_SYMBOL(cornerstone_##name##_end) "\n"     \
      CORNERSTONE_SYMBOL(cornerstone_##name) ":\n"                    \
      ".incbin \"" CORNERSTONE_WEIGHTS_DIR "/" #name ".weights\"\n"   \
      CORNERSTONE_SYMBOL(cornerstone_##name##_end) ":\n"              \
      ".text\n");                                                     \
  extern "C" const char cornerstone_##name[], cornerstone_##name##_end[]
// clang-format on

CORNERSTONE_EMBED(ugolki9);
CORNERSTONE_EMBED(ugolki12);
CORNERSTONE_EMBED(reversi);

namespace cornerstone {

std::string_view embedded_file(NetKind kind) {
  if (kind == NetKind::ugolki9) return {+cornerstone_ugolki9, +cornerstone_ugolki9_end};
  if (kind == NetKind::ugolki12) return {+cornerstone_ugolki12, +cornerstone_ugolki12_end};
  return {+cornerstone_reversi, +cornerstone_reversi_end};
}

}  // namespace cornerstone

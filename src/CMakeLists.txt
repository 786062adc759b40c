# The same objects go into the program and the shared library, which shows only its C interface.
if(NOT EMSCRIPTEN)
  set(CMAKE_POSITION_INDEPENDENT_CODE ON)
endif()
if(NOT WIN32)
  set(CMAKE_CXX_VISIBILITY_PRESET hidden)
  set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
endif()

add_library(cornerstone_common INTERFACE)
target_include_directories(cornerstone_common INTERFACE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(cornerstone_common INTERFACE fmt::fmt-header-only nlohmann_json::nlohmann_json)
if(NOT EMSCRIPTEN)
  target_link_libraries(cornerstone_common INTERFACE Threads::Threads)
endif()

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
# Of the folders named posix and windows, only one kind is built.
if(WIN32)
  list(FILTER sources EXCLUDE REGEX "/posix/[a-z_]+\\.cpp$")
else()
  list(FILTER sources EXCLUDE REGEX "/windows/[a-z_]+\\.cpp$")
endif()
# The WebAssembly build has the web folders, and no code that only subcommands need.
if(EMSCRIPTEN)
  list(FILTER sources EXCLUDE REGEX "/src/(cli|match|play|replay|solve|train)/[a-z_/]+\\.cpp$")
  list(FILTER sources EXCLUDE REGEX "/src/games/[a-z]+/(train/[a-z_]+|game_match|game_play)\\.cpp$")
else()
  list(FILTER sources EXCLUDE REGEX "/web/[a-z_]+\\.cpp$")
endif()
list(FILTER sources EXCLUDE REGEX "/src/library/[a-z_/]+\\.cpp$")
set(cli_sources ${sources})
set(hot_sources ${sources})
list(FILTER cli_sources INCLUDE REGEX "/src/cli/[a-z_/]+\\.cpp$")
list(FILTER hot_sources INCLUDE REGEX "kernel\\.cpp$")
list(REMOVE_ITEM sources ${cli_sources} ${hot_sources})

add_library(cornerstone_core STATIC ${sources})
target_link_libraries(cornerstone_core PUBLIC cornerstone_common)
if(NOT WIN32 AND NOT EMSCRIPTEN)
  target_link_libraries(cornerstone_core PRIVATE Iconv::Iconv)
endif()

# The levels that this build has. simd/cpu.h lists the same.
include(CheckCXXSymbolExists)
check_cxx_symbol_exists(__x86_64__ cstddef CORNERSTONE_X86_64)
set(levels portable)
if(CORNERSTONE_X86_64)
  list(APPEND levels avx2 avx512)
else()
  check_cxx_symbol_exists(__AARCH64EL__ cstddef CORNERSTONE_AARCH64)
  if(CORNERSTONE_AARCH64)
    list(APPEND levels neon)
  endif()
  # Other CPUs have a fused multiply-add, which rounds differently.
  target_compile_options(cornerstone_common INTERFACE -ffp-contract=off)
endif()
set(CORNERSTONE_LEVELS ${levels} CACHE INTERNAL "The CPU levels that are built")

# Builds the sources once per CPU level, as NAME_LEVEL, and adds them to the target: see simd/hot.h.
function(cornerstone_add_kernels target name)
  foreach(level ${CORNERSTONE_LEVELS})
    string(TOUPPER ${level} macro)
    add_library(${name}_${level} OBJECT ${ARGN})
    target_link_libraries(${name}_${level} PRIVATE cornerstone_common)
    target_compile_definitions(${name}_${level} PRIVATE CORNERSTONE_${macro})
    target_compile_options(${name}_${level} PRIVATE $<$<CONFIG:Release>:-O3> -fno-math-errno -ffp-contract=off)
    # By default GCC stops inlining once a unit has grown by 40%, which leaves calls in the alpha-beta.
    target_compile_options(${name}_${level} PRIVATE $<$<CXX_COMPILER_ID:GNU>:--param=inline-unit-growth=100>)
    target_sources(${target} PRIVATE $<TARGET_OBJECTS:${name}_${level}>)
  endforeach()
endfunction()

cornerstone_add_kernels(cornerstone_core cornerstone ${hot_sources})

if(EMSCRIPTEN)
  # WebAssembly's own exceptions cannot be combined with the Asyncify that green threads need.
  target_compile_options(cornerstone_common INTERFACE -fexceptions -msimd128)
  # It makes the download smaller. The linker is not told, or it would build the system's libraries anew.
  target_compile_options(cornerstone_common INTERFACE -flto)
endif()

if(MINGW)
  # GCC does not align the Windows stack for the AVX registers that it spills (bug 54412).
  target_compile_options(cornerstone_common INTERFACE -Wa,-muse-unaligned-vector-move)
  # One file with no DLLs of its own, whose threads have as much stack as on Linux.
  target_link_options(cornerstone_common INTERFACE -Wa,-muse-unaligned-vector-move -static -Wl,--stack,8388608)
  target_compile_definitions(cornerstone_common INTERFACE _WIN32_WINNT=0x0A00)
  target_link_libraries(cornerstone_common INTERFACE ntdll)
endif()

if(CORNERSTONE_PROFILE)
  # Only the search is profiled, since `bench` leaves everything else looking cold.
  set(searches ${hot_sources})
  list(FILTER searches INCLUDE REGEX "/search/[a-z_/]+\\.cpp$")
  set(flags -fprofile-${CORNERSTONE_PROFILE} -fprofile-partial-training)
  set_source_files_properties(${searches} PROPERTIES COMPILE_OPTIONS "${flags}")
  target_link_options(cornerstone_common INTERFACE ${flags})
endif()

set_source_files_properties(base/version.cpp PROPERTIES COMPILE_DEFINITIONS CORNERSTONE_VERSION="${PROJECT_VERSION}")

file(GLOB embedded CONFIGURE_DEPENDS games/*/weights/*.weights games/*/book/*.book)
file(GLOB embedders games/*/*/embedded.cpp)
set_source_files_properties(${embedders} PROPERTIES OBJECT_DEPENDS "${embedded}"
  COMPILE_DEFINITIONS CORNERSTONE_GAMES_DIR="${CMAKE_CURRENT_SOURCE_DIR}/games")
if(CMAKE_INTERPROCEDURAL_OPTIMIZATION)
  # The link-time optimiser cannot see the symbols that these files define in assembly.
  set_source_files_properties(${embedders} PROPERTIES COMPILE_OPTIONS -fno-lto)
endif()

# Most of a small file's build time goes on fmt and the standard headers, so each folder's cold files compile as
# one. Their file-local names must therefore differ.
foreach(source ${sources} ${cli_sources})
  get_filename_component(folder ${source} DIRECTORY)
  file(RELATIVE_PATH folder ${CMAKE_CURRENT_SOURCE_DIR} ${folder})
  string(REGEX REPLACE "/posix$" "" folder ${folder})  # windows.h, with its many macros, stays apart
  string(MAKE_C_IDENTIFIER ${folder} group)
  set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
endforeach()
set_target_properties(cornerstone_core PROPERTIES UNITY_BUILD ${CORNERSTONE_UNITY} UNITY_BUILD_MODE GROUP)
target_compile_options(cornerstone_core PRIVATE $<$<CONFIG:Release>:$<IF:$<BOOL:${EMSCRIPTEN}>,-Oz,-O2>>)

add_subdirectory(library)
if(EMSCRIPTEN)
  return()
endif()

add_executable(cornerstone ${cli_sources})
target_link_libraries(cornerstone PRIVATE cornerstone_core CLI11::CLI11)
set_target_properties(cornerstone PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}
  UNITY_BUILD ${CORNERSTONE_UNITY} UNITY_BUILD_MODE GROUP)
# Whoever has built the program can then install everything.
add_dependencies(cornerstone cornerstone_library)
target_compile_options(cornerstone PRIVATE $<$<CONFIG:Release>:-O1>)

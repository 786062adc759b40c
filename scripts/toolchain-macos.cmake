# macOS from Linux, by Zig's clang, which brings the system's headers and libc++. Give CMAKE_SYSTEM_PROCESSOR as
# aarch64 or x86_64.
set(CMAKE_SYSTEM_NAME Darwin)
set(CMAKE_CXX_COMPILER zig c++ -target ${CMAKE_SYSTEM_PROCESSOR}-macos.13.3)
if(CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
  # Zig otherwise forbids wide registers even in the functions that ask for AVX-512.
  list(APPEND CMAKE_CXX_COMPILER -mcpu=baseline+evex512)
endif()
set(CMAKE_TRY_COMPILE_PLATFORM_VARIABLES CMAKE_SYSTEM_PROCESSOR)
set(CMAKE_INSTALL_NAME_TOOL false CACHE FILEPATH "CMake asks for it, but only installing would run it")
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)

# Zig has the header of the system's iconv, but nothing to link it with.
set(Iconv_IS_BUILT_IN ON)
set(CMAKE_CXX_STANDARD_LIBRARIES ${CMAKE_CURRENT_LIST_DIR}/macos-iconv.tbd)

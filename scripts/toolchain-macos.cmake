# macOS from Linux, by Zig's clang, which brings the system's headers and libc++. Give CMAKE_SYSTEM_PROCESSOR as
# aarch64 or x86_64, and a CMAKE_FIND_ROOT_PATH that holds an iconv for it.
set(CMAKE_SYSTEM_NAME Darwin)
set(CMAKE_CXX_COMPILER zig c++ -target ${CMAKE_SYSTEM_PROCESSOR}-macos.13.3)
set(CMAKE_TRY_COMPILE_PLATFORM_VARIABLES CMAKE_SYSTEM_PROCESSOR)
set(CMAKE_INSTALL_NAME_TOOL false CACHE FILEPATH "CMake asks for it, but only installing would run it")
foreach(kind PACKAGE LIBRARY INCLUDE)
  set(CMAKE_FIND_ROOT_PATH_MODE_${kind} ONLY)
endforeach()

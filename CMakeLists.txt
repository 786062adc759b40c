cmake_minimum_required(VERSION 3.18)
project(cornerstone VERSION 2.0.0 DESCRIPTION "An engine for Ugolki and Reversi" LANGUAGES CXX)

option(CORNERSTONE_TESTS "Build the tests, which need Catch2" OFF)
option(CORNERSTONE_UNITY "Compile each folder as one unit, which is several times as fast" ON)
option(CORNERSTONE_TUNE "Make the search's constants engine options, for `cornerstone tune`" OFF)
option(CORNERSTONE_WERROR "Treat warnings as errors" OFF)
set(CORNERSTONE_PROFILE "" CACHE STRING "The step of GCC's profile-guided optimisation: generate, use, or empty")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

include(GNUInstallDirs)
include(scripts/dependencies.cmake)

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow $<$<BOOL:${CORNERSTONE_WERROR}>:-Werror>)
# GCC 12 wrongly reports overlap inside std::string's operator+ (bug 105329).
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>)
# Designated initialisers leave fields at their defaults on purpose.
add_compile_options(-Wno-missing-field-initializers)

add_compile_definitions($<$<BOOL:${CORNERSTONE_TUNE}>:CORNERSTONE_TUNE=1>)

add_subdirectory(src)
if(NOT EMSCRIPTEN)
  include(scripts/packaging.cmake)
endif()

if(CORNERSTONE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()

# Uses the installed CLI11, fmt, nlohmann-json and Catch2, or else downloads a release that is pinned by its hash.
include(FetchContent)

if(POLICY CMP0169)
  cmake_policy(SET CMP0169 OLD)
endif()
if(POLICY CMP0135)
  cmake_policy(SET CMP0135 NEW)
endif()

function(cornerstone_fetch name repository tag sha256 debian_package)
  message(NOTICE "${name} is not installed, so ${tag} will be downloaded. To build offline, install "
                 "${debian_package} (Debian, Ubuntu) or your system's ${name} package.")
  FetchContent_Declare(${name} URL https://github.com/${repository}/archive/${tag}.tar.gz URL_HASH SHA256=${sha256})
  FetchContent_Populate(${name})
  string(TOLOWER ${name} prefix)
  set(${name}_HEADERS ${${prefix}_SOURCE_DIR} PARENT_SCOPE)
endfunction()

# All the pinned releases work as plain headers, so none of their build or install rules is needed.
function(cornerstone_header_library target directory)
  add_library(${target} INTERFACE IMPORTED GLOBAL)
  target_include_directories(${target} SYSTEM INTERFACE ${directory})
endfunction()

# A cross build can use this machine's copy of a header-only library. It gets that one folder, and not the C
# library's headers beside it.
function(cornerstone_borrow name folder header)
  if(CMAKE_CROSSCOMPILING)
    find_path(${name}_HOST_HEADERS ${folder}/${header} PATHS /usr/local/include /usr/include NO_CMAKE_FIND_ROOT_PATH)
  endif()
  if(${name}_HOST_HEADERS)
    file(COPY ${${name}_HOST_HEADERS}/${folder} DESTINATION ${PROJECT_BINARY_DIR}/borrowed/include)
    set(${name}_HEADERS ${PROJECT_BINARY_DIR}/borrowed PARENT_SCOPE)
  endif()
endfunction()

if(NOT EMSCRIPTEN)
  find_package(Threads REQUIRED)
endif()

# It is part of the C library on Linux and in Emscripten. Windows has calls of its own for this.
if(NOT WIN32 AND NOT EMSCRIPTEN)
  find_package(Iconv REQUIRED)
endif()

find_package(CLI11 2.1 QUIET CONFIG)
if(NOT CLI11_FOUND AND NOT EMSCRIPTEN)
  cornerstone_borrow(CLI11 CLI CLI.hpp)
  if(NOT CLI11_HEADERS)
    cornerstone_fetch(CLI11 CLIUtils/CLI11 v2.7.2
      46eef3101da70852ec7af026e09d485ccee81813331c8c6052d39344443b83da libcli11-dev)
  endif()
  cornerstone_header_library(CLI11::CLI11 ${CLI11_HEADERS}/include)
endif()

find_package(fmt 8 QUIET CONFIG)
if(NOT fmt_FOUND)
  cornerstone_borrow(fmt fmt format.h)
  if(NOT fmt_HEADERS)
    cornerstone_fetch(fmt fmtlib/fmt 12.2.0
      8b852bb5aa6e7d8564f9e81394055395dd1d1936d38dfd3a17792a02bebd7af0 libfmt-dev)
  endif()
  cornerstone_header_library(fmt::fmt-header-only ${fmt_HEADERS}/include)
  target_compile_definitions(fmt::fmt-header-only INTERFACE FMT_HEADER_ONLY=1)
endif()

find_package(nlohmann_json 3.11 QUIET CONFIG)
if(NOT nlohmann_json_FOUND)
  cornerstone_borrow(nlohmann_json nlohmann json.hpp)
  if(NOT nlohmann_json_HEADERS)
    cornerstone_fetch(nlohmann_json nlohmann/json v3.12.0
      4b92eb0c06d10683f7447ce9406cb97cd4b453be18d7279320f7b2f025c10187 nlohmann-json3-dev)
  endif()
  cornerstone_header_library(nlohmann_json::nlohmann_json ${nlohmann_json_HEADERS}/include)
endif()

if(CORNERSTONE_TESTS)
  find_package(Catch2 QUIET CONFIG)
  if(NOT Catch2_FOUND)
    cornerstone_fetch(Catch2 catchorg/Catch2 v2.13.10
      d54a712b7b1d7708bc7a819a8e6e47b2fde9536f487b89ccbca295072a7d9943 catch2)
    cornerstone_header_library(Catch2::Catch2 ${Catch2_HEADERS}/single_include)
  endif()
endif()

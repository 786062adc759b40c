file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS *_test.cpp)
file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)

add_executable(cornerstone_tests ${test_sources} ${support_sources})
target_include_directories(cornerstone_tests PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(cornerstone_tests PRIVATE cornerstone_core Catch2::Catch2)
# conda-forge's compiled Catch2 needs the newer libstdc++ that lies beside it.
get_target_property(catch_type Catch2::Catch2 TYPE)
if(NOT catch_type STREQUAL "INTERFACE_LIBRARY")
  target_link_directories(cornerstone_tests PRIVATE $<TARGET_FILE_DIR:Catch2::Catch2>)
endif()
# Catch2's macros are slow to optimise, and the time goes in the engine, not in the tests.
target_compile_options(cornerstone_tests PRIVATE -O0)
set_source_files_properties(support/paths.cpp PROPERTIES COMPILE_DEFINITIONS
  "CORNERSTONE_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\";CORNERSTONE_BINARY_DIR=\"${PROJECT_BINARY_DIR}\"")
add_dependencies(cornerstone_tests cornerstone)

# Only a hang should reach this. The sanitizers make some tests 25 times as slow.
set(test_timeout 600)
if(CMAKE_BUILD_TYPE STREQUAL "Sanitize")
  set(test_timeout 3600)
endif()

function(cornerstone_add_cases name filter)
  add_test(NAME ${name} COMMAND cornerstone_tests --filenames-as-tags "${filter}")
  set_tests_properties(${name} PROPERTIES TIMEOUT ${test_timeout} SKIP_RETURN_CODE 77)
endfunction()

# One ctest entry per file, picked by the file's name, which must therefore be unique. A case tagged [may-skip]
# has an entry of its own, so that its skip does not hide the others' passes: see support/skip.h.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${test_sources})
set(may_skip "TEST_CASE\\([ \n]*\"([^\"]+)\",[ \n]*\"\\[may-skip\\]\"")
foreach(source ${test_sources})
  get_filename_component(name ${source} NAME_WE)
  file(READ ${source} text)
  string(REGEX MATCHALL "${may_skip}" cases "${text}")
  set(filter "[#${name}]")
  foreach(case IN LISTS cases)
    string(REGEX REPLACE "${may_skip}" "\\1" title "${case}")
    string(MAKE_C_IDENTIFIER "${title}" suffix)
    string(REPLACE "," "\\," title "${title}")
    cornerstone_add_cases(${name}.${suffix} "[#${name}]\"${title}\"")
    string(APPEND filter "~\"${title}\"")
  endforeach()
  # An entry with no case left would fail under Catch2 3, and pass under Catch2 2 without checking anything.
  string(REGEX REPLACE "${may_skip}" "" others "${text}")
  if(NOT cases OR others MATCHES "TEST_CASE")
    cornerstone_add_cases(${name} "${filter}")
  endif()
endforeach()

# A folder that needs more than that, such as a helper program, says so in its own tests.cmake.
file(GLOB extras CONFIGURE_DEPENDS */tests.cmake)
foreach(extra ${extras})
  include(${extra})
endforeach()

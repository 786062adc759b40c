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
# The linker keeps this file's copy of the deadline solver, which the coach then runs too.
set_source_files_properties(search/deadline_test.cpp PROPERTIES COMPILE_OPTIONS -O2)
set_source_files_properties(support/paths.cpp PROPERTIES COMPILE_DEFINITIONS
  "CORNERSTONE_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\";CORNERSTONE_BINARY_DIR=\"${PROJECT_BINARY_DIR}\"")
add_dependencies(cornerstone_tests cornerstone)

# Only a hang should reach this. The sanitizers make some tests 25 times as slow.
set(test_timeout 600)
if(CMAKE_BUILD_TYPE STREQUAL "Sanitize")
  set(test_timeout 3600)
endif()

# CTest asks the built program for its cases each time that it runs, so the build itself runs nothing.
file(GENERATE OUTPUT cases-$<CONFIG>.cmake CONTENT "
set(emulator [[${CMAKE_CROSSCOMPILING_EMULATOR}]])
set(program [[$<TARGET_FILE:cornerstone_tests>]])
set(timeout ${test_timeout})
include([[${CMAKE_CURRENT_SOURCE_DIR}/support/discover_cases.cmake]])
")
set(config ${CMAKE_BUILD_TYPE})
if(CMAKE_CONFIGURATION_TYPES)
  set(config "\${CTEST_CONFIGURATION_TYPE}")
endif()
set_property(DIRECTORY APPEND PROPERTY TEST_INCLUDE_FILES ${CMAKE_CURRENT_BINARY_DIR}/cases-${config}.cmake)

# A folder that needs more than that, such as a helper program, says so in its own tests.cmake.
file(GLOB extras CONFIGURE_DEPENDS */tests.cmake)
foreach(extra ${extras})
  include(${extra})
endforeach()

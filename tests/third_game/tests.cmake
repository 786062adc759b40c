# The program's own object files, linked with one more module.
add_executable(cornerstone_with_noughts $<TARGET_OBJECTS:cornerstone>
  third_game/module.cpp third_game/rules.cpp third_game/search.cpp)
target_include_directories(cornerstone_with_noughts PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(cornerstone_with_noughts PRIVATE cornerstone_core CLI11::CLI11)
target_compile_options(cornerstone_with_noughts PRIVATE -O0)
set_target_properties(cornerstone_with_noughts PROPERTIES UNITY_BUILD ON RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
add_dependencies(cornerstone_with_noughts cornerstone)
add_dependencies(cornerstone_tests cornerstone_with_noughts)

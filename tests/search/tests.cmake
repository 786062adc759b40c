# Only scripts/bench-races builds this.
add_executable(cornerstone_bench_races EXCLUDE_FROM_ALL ${CMAKE_CURRENT_LIST_DIR}/bench_races.cpp)
target_include_directories(cornerstone_bench_races PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(cornerstone_bench_races PRIVATE cornerstone_core)

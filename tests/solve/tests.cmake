# Only scripts/bench-shards builds this.
add_executable(cornerstone_bench_shards EXCLUDE_FROM_ALL ${CMAKE_CURRENT_LIST_DIR}/bench_shards.cpp)
target_include_directories(cornerstone_bench_shards PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(cornerstone_bench_shards PRIVATE cornerstone_core)

add_executable(fake_engine ${CMAKE_CURRENT_LIST_DIR}/fake_engine.cpp)
target_include_directories(fake_engine PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(fake_engine PRIVATE cornerstone_core)
add_dependencies(cornerstone_tests fake_engine)

foreach(check gtp_rhino parallel_shards)
  add_test(NAME match_${check} COMMAND ${CMAKE_CURRENT_LIST_DIR}/${check}.sh $<TARGET_FILE:cornerstone>)
  set_tests_properties(match_${check} PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT ${test_timeout})
endforeach()

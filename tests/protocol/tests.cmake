add_test(NAME xboard_match COMMAND ${CMAKE_CURRENT_LIST_DIR}/xboard_match.sh ${CMAKE_COMMAND} ${PROJECT_BINARY_DIR})
set_tests_properties(xboard_match PROPERTIES TIMEOUT ${test_timeout} SKIP_RETURN_CODE 77)

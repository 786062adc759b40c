# These need the package that scripts/build-web makes, and are skipped without it.
foreach(part transcripts bench node browser)
  add_test(NAME web_${part} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/web/check.sh ${part} $<TARGET_FILE:cornerstone>
    ${PROJECT_SOURCE_DIR}/build/web/package WORKING_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
  set_tests_properties(web_${part} PROPERTIES TIMEOUT ${test_timeout} SKIP_RETURN_CODE 77)
endforeach()

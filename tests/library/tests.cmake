# The library is installed in a new folder, and used from there as another project would.
foreach(language c python)
  add_test(NAME library_from_${language} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/library/from_outside.sh
    ${language} ${CMAKE_COMMAND} ${PROJECT_BINARY_DIR})
  set_tests_properties(library_from_${language} PROPERTIES TIMEOUT ${test_timeout} SKIP_RETURN_CODE 77 RESOURCE_LOCK install)
endforeach()
if(CMAKE_BUILD_TYPE STREQUAL "Sanitize")
  # An uninstrumented host cannot load it. hosted_engine_test runs the same code under the sanitizers.
  set_tests_properties(library_from_c library_from_python PROPERTIES DISABLED ON)
endif()

target_link_libraries(cornerstone_tests PRIVATE cornerstone_library)

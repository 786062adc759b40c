# The library is installed in a new folder, and used from there as another project would.
foreach(language c python pkg_config)
  add_test(NAME library_from_${language} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/library/from_outside.sh
    ${language} ${CMAKE_COMMAND} ${PROJECT_BINARY_DIR})
  set_tests_properties(library_from_${language} PROPERTIES TIMEOUT ${test_timeout} SKIP_RETURN_CODE 77 RESOURCE_LOCK install)
endforeach()
if(CMAKE_BUILD_TYPE STREQUAL "Sanitize")
  # An uninstrumented host cannot load it. hosted_engine_test runs the same code under the sanitizers.
  set_tests_properties(library_from_c library_from_python library_from_pkg_config PROPERTIES DISABLED ON)
endif()

target_link_libraries(cornerstone_tests PRIVATE cornerstone_library)

# These need the package that scripts/build-web makes, and are skipped without it.
foreach(part transcripts bench node client browser project)
  add_test(NAME web_${part} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/library/web/check.sh ${part}
    $<TARGET_FILE:cornerstone> ${PROJECT_SOURCE_DIR}/build/web/package WORKING_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
  set_tests_properties(web_${part} PROPERTIES TIMEOUT ${test_timeout} SKIP_RETURN_CODE 77)
endforeach()

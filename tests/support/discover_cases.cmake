# Run by CTest. Makes an entry named FILE.TITLE for each case, so that `ctest -R rules_test` picks one file's.
# Catch2's own script does not know a case's file, and in version 2 it splits a title at a semicolon.
function(add_case name filter)
  add_test("${name}" ${emulator} "${program}" "${filter}")
  # Catch2 2 would pass if the filter missed.
  set_tests_properties("${name}" PROPERTIES TIMEOUT ${timeout} SKIP_RETURN_CODE 77
    FAIL_REGULAR_EXPRESSION "No test cases matched")
endfunction()

execute_process(COMMAND ${emulator} "${program}" --list-for-ctest OUTPUT_VARIABLE calls RESULT_VARIABLE status)
if(status EQUAL 0)
  cmake_language(EVAL CODE "${calls}")
else()
  # It fails again, and shows why.
  add_test(cornerstone_tests_discovery ${emulator} "${program}" --list-for-ctest)
endif()

# Transcripts may save files, so they run in a folder of their own.
set(replay_folder ${CMAKE_CURRENT_BINARY_DIR}/replay-files)
file(MAKE_DIRECTORY ${replay_folder})

file(GLOB replayed CONFIGURE_DEPENDS
  ${CMAKE_CURRENT_SOURCE_DIR}/transcripts ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/protocol.md)
foreach(path ${replayed})
  get_filename_component(name ${path} NAME_WE)
  add_test(NAME replay_${name} COMMAND cornerstone replay ${path} WORKING_DIRECTORY ${replay_folder})
  set_tests_properties(replay_${name} PROPERTIES TIMEOUT ${test_timeout})
endforeach()

# These pages are all named README.md, so each test takes the name of its folder.
foreach(folder book protocol replay)
  add_test(NAME replay_${folder}_page COMMAND cornerstone replay ${PROJECT_SOURCE_DIR}/src/${folder}/README.md
    WORKING_DIRECTORY ${replay_folder})
  set_tests_properties(replay_${folder}_page PROPERTIES TIMEOUT ${test_timeout})
endforeach()

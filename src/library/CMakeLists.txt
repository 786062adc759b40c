set(sources cornerstone.cpp flags.cpp hosted_engine.cpp)

if(EMSCRIPTEN)
  add_executable(cornerstone_library ${sources} web/exports.cpp)
  set_target_properties(cornerstone_library PROPERTIES OUTPUT_NAME module SUFFIX .js RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  target_compile_options(cornerstone_library PRIVATE -Os)
  target_link_options(cornerstone_library PRIVATE -O2 -fexceptions --no-entry -lnodefs.js -sASYNCIFY -sEXPORT_ES6
    -sALLOW_MEMORY_GROWTH -sINCOMING_MODULE_JS_API=locateFile
    -sEXPORTED_FUNCTIONS=_cornerstone_create,_cornerstone_send,_cornerstone_receive,_malloc,_free
    -sEXPORTED_RUNTIME_METHODS=HEAPU8,HEAPU32,UTF8ToString,stringToNewUTF8,FS,NODEFS)
  target_link_libraries(cornerstone_library PRIVATE cornerstone_core)

  set(CORNERSTONE_EMSCRIPTEN_SYSROOT ${EMSCRIPTEN_SYSROOT} CACHE INTERNAL "For scripts/lint")

  # The npm package, as a folder.
  file(GLOB nets ${PROJECT_SOURCE_DIR}/src/games/*/weights/*.weights)
  file(GLOB books ${PROJECT_SOURCE_DIR}/src/games/*/book/*.book)
  file(GLOB scripts web/*.js web/*.ts web/*.html web/README.md)
  configure_file(web/package.json.in ${PROJECT_BINARY_DIR}/package/package.json @ONLY)
  add_custom_target(package_folder ALL WORKING_DIRECTORY ${PROJECT_BINARY_DIR}
    COMMAND ${CMAKE_COMMAND} -E make_directory package/nets package/books
    COMMAND ${CMAKE_COMMAND} -E copy_if_different ${nets} package/nets
    COMMAND ${CMAKE_COMMAND} -E copy_if_different ${books} package/books
    COMMAND ${CMAKE_COMMAND} -E copy_if_different ${scripts} module.js module.wasm package)
  add_dependencies(package_folder cornerstone_library)
  return()
endif()

add_library(cornerstone_library SHARED ${sources})
target_link_libraries(cornerstone_library PRIVATE cornerstone_core)
target_compile_options(cornerstone_library PRIVATE $<$<CONFIG:Release>:-O1>)
set_target_properties(cornerstone_library PROPERTIES OUTPUT_NAME cornerstone EXPORT_NAME Cornerstone
  VERSION ${PROJECT_VERSION} SOVERSION 1 UNITY_BUILD ${CORNERSTONE_UNITY} PUBLIC_HEADER ${CMAKE_CURRENT_SOURCE_DIR}/cornerstone.h
  LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR} RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
if(CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF")
  # The standard library's templates are visible whatever the compiler is told.
  target_link_options(cornerstone_library PRIVATE LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
endif()

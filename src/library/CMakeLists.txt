set(sources cornerstone.cpp flags.cpp hosted_engine.cpp)

if(EMSCRIPTEN)
  # The kernels come first, so that their copy of an inline function is kept, and not one that was compiled for size.
  add_executable(cornerstone_library $<TARGET_OBJECTS:cornerstone_portable> ${sources} web/exports.cpp)
  set_target_properties(cornerstone_library PROPERTIES OUTPUT_NAME module SUFFIX .js RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  target_compile_options(cornerstone_library PRIVATE -Oz)
  # These never search, wait or load a net, so Asyncify need not enlarge them. The coach does search.
  set(never_waiting cornerstone::records::* cornerstone::*Records::* cornerstone::*TreeWriter::* cornerstone::*Rules::parse_*
    nlohmann::* fmt::* std::__2::filesystem::* std::__2::codecvt* std::__2::basic_filebuf* std::__2::basic_streambuf*
    std::__2::num_* std::__2::__num_* std::__2::time_* std::__2::money_* std::__2::locale::*)
  list(JOIN never_waiting "," never_waiting)
  # The scripts of the package do all the loading, under Node too.
  target_link_options(cornerstone_library PRIVATE -Os -fexceptions --no-entry -lnodefs.js -sEXPORT_ES6 -sENVIRONMENT=web
    -sASYNCIFY "-sASYNCIFY_REMOVE=${never_waiting}" -sALLOW_MEMORY_GROWTH -sINITIAL_HEAP=4MB
    -sMEMORY_GROWTH_LINEAR_STEP=128KB  # the default adds a fifth, which a phone would pay for and not use
    -sINCOMING_MODULE_JS_API=instantiateWasm --pre-js=${CMAKE_CURRENT_SOURCE_DIR}/web/prelude.js.in
    -sEXPORTED_FUNCTIONS=_cornerstone_create,_cornerstone_send,_cornerstone_receive,_malloc,_free
    -sEXPORTED_RUNTIME_METHODS=HEAPU8,HEAPU32,UTF8ToString,stringToNewUTF8,FS,NODEFS)
  target_link_libraries(cornerstone_library PRIVATE cornerstone_core)

  set(CORNERSTONE_EMSCRIPTEN_SYSROOT ${EMSCRIPTEN_SYSROOT} CACHE INTERNAL "For scripts/lint")

  # The npm package, as a folder.
  file(GLOB nets CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/games/*/weights/*.weights)
  file(GLOB books CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/games/*/book/*.book)
  file(GLOB scripts CONFIGURE_DEPENDS web/*.js web/*.ts web/*.html web/README.md)
  configure_file(web/package.json.in ${PROJECT_BINARY_DIR}/package/package.json @ONLY)
  add_custom_target(package_folder ALL WORKING_DIRECTORY ${PROJECT_BINARY_DIR}
    COMMAND ${CMAKE_COMMAND} -E make_directory package/nets package/books
    COMMAND ${CMAKE_COMMAND} -E copy_if_different ${nets} package/nets
    COMMAND ${CMAKE_COMMAND} -E copy_if_different ${books} package/books
    COMMAND ${CMAKE_COMMAND} -E copy_if_different ${scripts} module.js module.wasm package
    COMMAND ${CMAKE_COMMAND} -E chdir package ${CMAKE_COMMAND} -DMANUAL=${PROJECT_SOURCE_DIR}/protocol.md
      -P ${CMAKE_CURRENT_SOURCE_DIR}/web/files.cmake)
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
